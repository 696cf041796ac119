import { reviewChess } from '../../shared/games/chess/review/review.ts';
import { finish } from '../../shared/review/review.ts';
import { median, rounded } from '../statistics.ts';
import { amateurGame } from './match.ts';
import type { Measure } from './race.ts';

const PLIES = 80;
const GAMES = 3;

/** Seconds of processor time, the compiler's included, to review an 80-ply game: the median of three seeded ones. */
export async function chessReviewSeconds(): Promise<Measure> {
  const seconds: number[] = [];
  for (let seed = 1; seconds.length < GAMES; seed++) {
    const game = amateurGame(seed, PLIES);
    if (game.steps.length < PLIES) continue;
    const started = process.cpuUsage();
    finish(reviewChess(game));
    const { user, system } = process.cpuUsage(started);
    seconds.push(rounded((user + system) / 1e6));
  }
  return { value: median(seconds), details: { plies: PLIES, seconds } };
}
