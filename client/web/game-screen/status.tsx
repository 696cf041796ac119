import type { JSX } from 'preact';
import type { Game, PlayedMove } from '../../sdk/types.ts';
import { useIsPaused } from '../parts/clock.tsx';
import { dated } from '../phrases.ts';
import { dropOuts, ending, headline, isMyTurn, moveNews, places, reckoning } from '../wording.ts';
import type { LiveGame } from './use-game.ts';
import type { GameHistory } from './use-history.ts';

const MOST_RECENT_MOVES = 3;

export const statusOf = ({ game, sending }: LiveGame): string => (sending === undefined ? headline(game) : 'Sending…');

/** All that was played since the viewer's own move, or else the last move. */
function recentMoves(game: Game, moves: readonly PlayedMove[]): readonly PlayedMove[] {
  const mine = moves.findLastIndex(({ seat }) => game.mySeats.includes(seat));
  const since = game.mySeats.length > 0 && moves.length === game.moveCount ? moves.slice(mine + 1) : [];
  if (since.length > 0) return since.slice(-MOST_RECENT_MOVES);
  return game.lastMove ? [game.lastMove] : [];
}

function lookingBack(game: Game, { shown, rounds }: GameHistory): string {
  if (!shown.lastMove) return 'Looking back at the start';
  const round = rounds.findLast(({ entries }) => entries.some(({ after }) => after === shown.moveCount));
  return `Looking back at move ${round?.number ?? 1} of ${rounds.at(-1)?.number ?? 1}: ${moveNews(game, shown.lastMove)}`;
}

function linesOf(game: Game, history: GameHistory): (string | undefined)[] {
  if (history.shown !== game) return [ending(game), lookingBack(game, history)];
  if (game.status !== 'active') return [dropOuts(game), ending(game), ...reckoning(game), places(game)];
  return [dropOuts(game), ...recentMoves(game, history.moves).map((move) => moveNews(game, move))];
}

const Pause = ({ until }: { until: string }): JSX.Element | null =>
  useIsPaused(until) ? <p>The clocks are paused until {dated(until)}</p> : null;

/** Whose turn it is, or the result, whichever position the board shows. */
export const Status = ({ live, history }: { live: LiveGame; history: GameHistory }): JSX.Element => (
  <div role="status">
    <h2 class={isMyTurn(live.game) && live.sending === undefined ? 'mine' : undefined}>{statusOf(live)}</h2>
    {linesOf(live.game, history).map((line, index) => line && <p key={index}>{line}</p>)}
    {live.game.pausedUntil && <Pause until={live.game.pausedUntil} />}
  </div>
);
