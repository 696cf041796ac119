import { summariseReview } from '../../../review/accuracy.ts';
import { type ReviewedMove, type Reviewing, verdictOf } from '../../../review/review.ts';
import type { History, Reviewer } from '../../game.ts';
import { evaluationOf } from '../bot/score.ts';
import { writeUci, writeUciLine } from '../notation/algebraic.ts';
import { type Move, NULL_MOVE } from '../rules/move.ts';
import type { ChessState } from '../rules/state.ts';
import { chancesOf, lossOf, THRESHOLDS } from './chances.ts';
import { interestOf } from './interest.ts';
import { Study } from './study.ts';

const NODES_PER_POSITION = 22_000;
/** What a long game shares. */
const NODES_PER_GAME = 2_400_000;
/** The share of the budget that is spread evenly, to learn where the rest is needed. */
const GLANCE = 0.125;

const inThousandths = (value: number) => Math.round(value * 1_000) / 1_000;

export function* reviewChess({ start, steps }: Pick<History<ChessState, Move>, 'start' | 'steps'>): Reviewing {
  const study = new Study(start, steps);
  const budget = Math.min(NODES_PER_POSITION * (steps.length + 1), NODES_PER_GAME);
  for (const share of study.search(budget * GLANCE, () => 1)) yield share * GLANCE;
  const glanced = study.findings();
  for (const share of study.search(budget * (1 - GLANCE), (ply) => interestOf(glanced, ply))) {
    yield 1 - (1 - share) * (1 - GLANCE);
  }

  const findings = study.findings();
  const evaluations = findings.map(({ score, turn }) => evaluationOf(score, turn));
  const moves = steps.map(({ seat, move, before: { position } }, ply): ReviewedMove => {
    const [before = 0, evaluation = 0] = evaluations.slice(ply, ply + 2);
    const played = { seat, move: writeUci(position, move) };
    if (move === NULL_MOVE) return { ...played, best: null, evaluation, loss: 0, verdict: null };
    const line = writeUciLine(position, findings[ply]?.betterLine ?? [move]);
    const loss = inThousandths(lossOf(before, evaluation, seat));
    const verdict = verdictOf(loss, THRESHOLDS);
    return { ...played, best: line[0] ?? null, evaluation, loss, verdict, ...(verdict && { line }) };
  });
  const winPercents = evaluations.map((evaluation) => 50 + 50 * chancesOf(evaluation));
  return summariseReview(moves, { seats: 2, winPercents, percentLost: (loss) => 50 * loss });
}

export const chessReviewer: Reviewer<ChessState, Move> = { review: reviewChess };
