import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../shared/limits.ts';
import { useTitle } from '../address.ts';
import { uiOf } from '../games/catalog.ts';
import { BackLink, ErrorText, Waiting } from '../parts/notices.tsx';
import { useLoaded } from '../requests.ts';
import { useSession } from '../session.ts';
import { ending, headline, isMyTurn, termsOf } from '../wording.ts';
import { Actions, Offers } from './actions.tsx';
import { History } from './history.tsx';
import { Seating } from './seating.tsx';
import { Seats } from './seats.tsx';
import { type LiveGame, useGame } from './use-game.ts';

function LoadedGame({ live }: { live: LiveGame }): JSX.Element {
  const { game } = live;
  const { client } = useSession();
  const { title, Board } = uiOf(game.kind);
  const [wanted, stepTo] = useState<number>();
  const after = wanted !== undefined && wanted < game.moveCount ? wanted : undefined;
  const history = `${game.moveCount} ${game.lastMove?.playedAt}`;
  const moves = useLoaded(history, () => client.moves(game, { limit: LIMITS.itemsPerPage }).all());
  const past = useLoaded(`${after}`, () => (after === undefined ? undefined : client.getGame(game, { after })));
  const shown = (after !== undefined && past.value) || game;
  const mayMove = isMyTurn(game) && after === undefined;
  useTitle(`${headline(game)} · ${title}`);

  return (
    <div class={`game-screen ${game.kind}-screen`}>
      <header>
        <h1>{title}</h1>
        <small>{termsOf(game)}</small>
        <BackLink />
      </header>
      <Seats game={game} shown={shown} />
      <div class="board">
        <Board
          game={game}
          shown={shown}
          moves={moves.value ?? []}
          seat={game.mySeats.find((seat) => seat === game.turn) ?? game.mySeats[0]}
          mayMove={mayMove}
          play={live.play}
        />
      </div>
      <section class={`card stack status ${game.status}`} aria-label="How the game stands">
        <div role="status">
          <h2 class={mayMove ? 'mine' : undefined}>
            {shown === game ? headline(game) : `Move ${shown.moveCount} of ${game.moveCount}`}
          </h2>
          <p>{(shown === game && ending(game)) || shown.lastMove?.message}</p>
        </div>
        <ErrorText error={live.refusal ?? past.error ?? moves.error} />
        {game.status === 'waiting' && <Seating live={live} />}
        <Offers live={live} />
        <Actions live={live} />
      </section>
      <History
        game={game}
        moves={moves.value ?? []}
        at={after ?? game.moveCount}
        onStep={(count) => stepTo(count < game.moveCount ? count : undefined)}
      />
    </div>
  );
}

export function GameScreen({ id }: { id: string }): JSX.Element {
  const { live, error } = useGame(id);
  return live ? <LoadedGame live={live} /> : <Waiting error={error} />;
}
