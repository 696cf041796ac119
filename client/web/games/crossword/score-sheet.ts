import { counted } from '../../../../shared/text.ts';
import { writeTiles } from '../../../../shared/words/spelling.ts';
import type { Game, PlayedMove } from '../../../sdk/types.ts';
import type { Adjustment, HistoryEntry } from '../game-ui.ts';

// The API tells how a challenge went, and that a player is out of tiles, only in a move's message.
const WITHDRAWAL = /takes the tiles back/;
const BONUS = /gains (\d+) point/;
const OUT_OF_TILES = /is out of tiles/;

/** For each minute begun. */
export const OVERTIME_POINTS = 10;
const MINUTE_MS = 60_000;

export const isChallenge = (move: PlayedMove | undefined): move is PlayedMove => move?.move === 'challenge';

/** Whether the last word went out, so that all that is left is to challenge or accept it. */
export const isOutPlayPending = ({ status, lastMove }: Game): boolean =>
  status === 'active' && OUT_OF_TILES.test(lastMove?.message ?? '');

/** The server calls players by their seats' numbers. */
export const withNames = (message: string, names: readonly string[]): string =>
  message.replace(/\bPlayer (\d)\b/g, (player, number) => names[Number(number) - 1] ?? player);

export function textOf({ move }: Pick<PlayedMove, 'move'>): string {
  if (move === '-') return 'pass';
  if (/^-\d+$/.test(move)) return `exchange ${counted(Number(move.slice(1)), 'tile')}`;
  return move.replace(/^-/, 'exchange ');
}

/** What a challenge costs or earns goes in the column of whoever played the word, so that each column adds up. */
export const historyOf = (moves: readonly PlayedMove[]): HistoryEntry[] =>
  moves.flatMap((move, index) => {
    const entry = { seat: move.seat, text: textOf(move), score: move.score, after: index + 1 };
    const reply = moves[index + 1];
    if (!isChallenge(reply)) return [entry];
    const [, bonus] = BONUS.exec(reply.message) ?? [];
    if (bonus) return [entry, { seat: move.seat, text: 'challenge bonus', score: Number(bonus), after: index + 2 }];
    return [{ ...entry, isWithdrawn: WITHDRAWAL.test(reply.message) }];
  });

/** The API gives one sum for each seat. What overtime took of it is told by the clock. */
export const adjustmentsOf = ({ result, seats, state: { adjustments, racks } }: Game<'crossword'>): Adjustment[] =>
  adjustments.flatMap((sum, seat) => {
    const overtimeMs = result ? Math.max(0, -(seats[seat]?.remainingMs ?? 0)) : 0;
    const charge = OVERTIME_POINTS * Math.ceil(overtimeMs / MINUTE_MS);
    const forTiles = sum + charge;
    return [
      { seat, text: forTiles > 0 ? 'went out' : `${writeTiles(racks[seat] ?? [])} left`, score: forTiles },
      { seat, text: 'overtime', score: -charge },
    ].filter(({ score }) => score !== 0);
  });
