import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useTitle } from '../address.ts';
import { uiOf } from '../games/catalog.ts';
import { AlertToggles } from '../parts/alert-toggles.tsx';
import { BackLink } from '../parts/back-link.tsx';
import { Button } from '../parts/form.tsx';
import { Waiting } from '../parts/waiting.tsx';
import { isMyTurn, isOver, mySeatToMove, namesOf, termsOf } from '../wording.ts';
import { Actions } from './actions.tsx';
import { Download } from './download.tsx';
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
  const { title, record, canFlip, Board } = uiOf(game.kind);
  const history = useHistory(game);
  const { shown, moves, at } = history;
  const [isFlipped, setFlipped] = useState(false);
  const isPast = at < game.moveCount;
  useTitle(`${statusOf(live)} · ${title}`);

  return (
    <div class={`game-screen ${game.kind}-screen`} data-status={game.status} data-past={isPast || undefined}>
      <header>
        <BackLink />
        <h1>{title}</h1>
        <small>{termsOf(game)}</small>
      </header>
      <Seats game={game} shown={shown} />
      <Board
        game={game}
        shown={shown}
        moves={moves}
        names={namesOf(game)}
        seat={mySeatToMove(game) ?? game.mySeats[0]}
        mayMove={isMyTurn(game) && !isPast && sending === undefined}
        sending={sending}
        isFlipped={isFlipped}
        play={play}
      />
      <div class="panel">
        <section class="card stack status" aria-label="How the game stands">
          <div>
            {game.moveCount > 0 && <Steps game={game} history={history} />}
            <Status live={live} history={history} />
          </div>
          {game.status === 'waiting' && <Seating live={live} />}
          {isOver(game) && game.mySeats.length > 0 && <Rematch game={game} />}
          <Actions live={live} />
        </section>
        {game.moveCount > 0 && <History game={game} history={history} />}
        <div class="buttons quiet">
          {canFlip && <Button onClick={() => setFlipped(!isFlipped)}>Flip board</Button>}
          {record && game.moveCount > 0 && <Download game={game} extension={record} />}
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
