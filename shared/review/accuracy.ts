import type { MoveVerdict, Review, ReviewedMove, ReviewedSeat } from './review.ts';

const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));
const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
const mean = (values: readonly number[]) => sum(values) / values.length;

function standardDeviation(values: readonly number[]): number {
  const centre = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - centre) ** 2)));
}

/** Lichess's curve: how accurate a move is that gives up this many percentage points of the chance to win. */
const accuracyOf = (percentLost: number) => clamp(103.1668 * Math.exp(-0.043544 * percentLost) - 2.1669, 0, 100);

/** How far the chances swung in the stretch of the game that ends with this move, or in the first whole stretch. */
function volatility(winPercents: readonly number[], move: number): number {
  const length = clamp(Math.floor((winPercents.length - 1) / 10), 2, 8);
  const from = Math.max(0, move + 2 - length);
  return clamp(standardDeviation(winPercents.slice(from, from + length)), 0.5, 12);
}

/** Halfway between the weighted mean, which stresses the sharp moments, and the harmonic, which stresses the worst. */
function combine(moves: readonly { accuracy: number; weight: number }[]): number {
  const weighted = sum(moves.map(({ accuracy, weight }) => accuracy * weight)) / sum(moves.map(({ weight }) => weight));
  const harmonic = 1 / mean(moves.map(({ accuracy }) => 1 / Math.max(1, accuracy)));
  return Math.round((weighted + harmonic) * 5) / 10;
}

/** What turns a game's own units into chances of winning. */
interface Chances {
  readonly seats: number;
  /** Seat 0's chance to win, from 0 to 100: at the start, and then after each move. */
  readonly winPercents: readonly number[];
  /** How many percentage points of that chance a move's `loss` stands for. */
  percentLost(loss: number): number;
}

/** Makes a review of judged moves: counts each seat's verdicts, and combines its accuracy as Lichess does. */
export function summariseReview<Move extends ReviewedMove>(moves: readonly Move[], chances: Chances): Review<Move> {
  const judged = moves.flatMap(({ seat, best, loss, verdict }, index) => {
    const accuracy = accuracyOf(chances.percentLost(loss));
    return best === null ? [] : [{ seat, verdict, accuracy, weight: volatility(chances.winPercents, index) }];
  });
  const seats = Array.from({ length: chances.seats }, (_, seat): ReviewedSeat => {
    const own = judged.filter((move) => move.seat === seat);
    const count = (verdict: MoveVerdict) => own.filter((move) => move.verdict === verdict).length;
    return {
      accuracy: own.length > 0 ? combine(own) : null,
      inaccuracies: count('inaccuracy'),
      mistakes: count('mistake'),
      blunders: count('blunder'),
    };
  });
  return { seats, moves };
}
