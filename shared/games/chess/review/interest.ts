import { chancesOf, THRESHOLDS } from './chances.ts';
import type { Finding } from './study.ts';

const [INACCURACY] = THRESHOLDS;
/** Chances beyond which a position is as good as won or lost. */
const DECIDED = 0.85;
/** The lead in chances over all other moves that makes one obvious, as a recapture is. */
const OBVIOUS = 0.4;

/** How much better than the move played the best other one seems. */
const gapOf = ({ otherScore, playedScore }: Finding) => chancesOf(otherScore) - chancesOf(playedScore);

/** How much of the budget a position deserves after a first glance: most where a verdict hangs on its score. */
export function interestOf(findings: readonly Finding[], ply: number): number {
  const [earlier, finding] = [findings[ply - 1], findings[ply]];
  if (!finding || chancesOf(finding.playedScore) > DECIDED) return 1;
  if (gapOf(finding) < -OBVIOUS || chancesOf(finding.score) < -DECIDED) return 2;
  return gapOf(finding) > INACCURACY || (earlier && gapOf(earlier) > INACCURACY) ? 9 : 6;
}
