import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useTitle } from '../address.ts';
import { Chat } from '../chat/chat.tsx';
import { uiOf } from '../games/catalog.ts';
import { AlertToggles } from '../parts/alert-toggles.tsx';
import { BackLink } from '../parts/back-link.tsx';
import { Download } from '../parts/download.tsx';
import { Button } from '../parts/form.tsx';
import { Waiting } from '../parts/waiting.tsx';
import { ReviewCard } from '../review/review-card.tsx';
import { useReview } from '../review/use-review.ts';
import { useStudy } from '../review/use-study.ts';
import { useSession } from '../session.ts';
import { isMyTurn, isOver, moveNews, mySeatToMove, namesOf, termsOf } from '../wording.ts';
import { Actions } from './actions.tsx';
import { History } from './history.tsx';
import { Rematch } from './rematch.tsx';
import { Seating } from './seating.tsx';
import { Seats } from './seats.tsx';
import { Status, statusOf } from './status.tsx';
import { Steps } from './steps.tsx';
import { type LiveGame, useGame } from './use-game.ts';
import { useHistory } from './use-history.ts';

function LoadedGame({ live }: { live: LiveGame }): JSX.Element {
  const { game, sending, play } = live;
  const { client } = useSession();
  const ui = uiOf(game.kind);
  const { title, record, canFlip, Board } = ui;
  const history = useHistory(game);
  const { shown, moves, at } = history;
  const [isFlipped, setFlipped] = useState(false);
  const isPast = at < game.moveCount;
  const { isOffered, isOpen, review, toggle } = useReview(game);
  const study = useStudy(review, history, async (after) =>
    ui.review?.sceneOf(await client.getGame(game, { after }), moves.slice(0, after)),
  );
  const names = namesOf(game);
  const ownSeat = game.mySeats.length === 1 ? (game.mySeats[0] ?? 0) : 0;
  useTitle(`${statusOf(live)} · ${title}`);
  const sheet = game.moveCount > 0 && (
    <History
      history={history}
      names={names}
      news={moves.map((move) => moveNews(game, move))}
      adjustments={ui.adjustmentsOf?.(game)}
      review={review}
    />
  );

  return (
    <div
      class={`game-screen ${game.kind}-screen`}
      data-status={game.status}
      data-past={(isPast && !review) || undefined}
    >
      <header>
        <BackLink />
        <h1>{title}</h1>
        <small>{termsOf(game)}</small>
      </header>
      <Seats game={game} shown={shown} />
      {study.draw(isFlipped ? 1 - ownSeat : ownSeat) ?? (
        <Board
          game={game}
          shown={shown}
          moves={moves}
          names={names}
          seat={mySeatToMove(game) ?? game.mySeats[0]}
          mayMove={isMyTurn(game) && !isPast && sending === undefined}
          sending={sending}
          isFlipped={isFlipped}
          play={play}
        />
      )}
      <div class="panel">
        {review && <ReviewCard kind={game.kind} names={names} review={review} history={history} study={study} />}
        {review && sheet}
        <section class="card stack status" aria-label="How the game stands">
          <div>
            {game.moveCount > 0 && !review && <Steps history={history} isMyTurn={isMyTurn(game)} />}
            <Status live={live} history={history} />
          </div>
          {game.status === 'waiting' && <Seating live={live} />}
          {isOver(game) && game.mySeats.length > 0 && <Rematch game={game} />}
          {isOffered && (
            <Button onClick={toggle}>{review ? 'Close the review' : isOpen ? 'Reviewing…' : 'Review'}</Button>
          )}
          <Actions live={live} />
        </section>
        {!review && sheet}
        <Chat game={game} />
        <div class="buttons quiet">
          {canFlip && <Button onClick={() => setFlipped(!isFlipped)}>Flip board</Button>}
          {record && game.moveCount > 0 && (
            <Download
              name={`${game.kind}-${game.createdAt.slice(0, 'yyyy-mm-dd'.length)}`}
              extension={record}
              read={() => client.record(game)}
            />
          )}
          <AlertToggles />
        </div>
      </div>
    </div>
  );
}

export function GameScreen({ id }: { id: string }): JSX.Element {
  const { live, error } = useGame(id);
  return live ? <LoadedGame live={live} /> : <Waiting error={error} />;
}
