import { type Outcome, pointsOf, type System, sum } from './tournament.ts';

export const TIE_BREAKS = [
  'spread',
  'buchholz-cut-1',
  'buchholz',
  'sonneborn-berger',
  'direct-encounter',
  'wins',
] as const;
export type TieBreak = (typeof TIE_BREAKS)[number];

/** Direct encounter only orders those who are level, and has no value. */
export type TieBreakValues = Record<Exclude<TieBreak, 'direct-encounter'>, number>;

/** A game with scores puts `spread` before these. */
export const DEFAULT_TIE_BREAKS: Record<System, readonly TieBreak[]> = {
  swiss: ['buchholz-cut-1', 'buchholz', 'sonneborn-berger', 'direct-encounter', 'wins'],
  'round-robin': ['direct-encounter', 'wins', 'sonneborn-berger'],
};

const UNPLAYED_SPREAD = 50;

/** A round that the entrant chose not to play. */
const isSkipped = ({ kind, points }: Outcome): boolean => kind !== 'game' && points < 1;

/** What an entrant is worth to their opponents in a Swiss: the absences of one who never came back count as draws. */
function adjustedScore(outcomes: readonly Outcome[]): number {
  const lastPresent = outcomes.findLastIndex((outcome) => !isSkipped(outcome));
  return sum(outcomes.map(({ kind, points }, i) => (kind === 'absence' && i > lastPresent ? 0.5 : points)));
}

export const worthOf = (system: System, outcomes: readonly Outcome[]): number =>
  system === 'swiss' ? adjustedScore(outcomes) : pointsOf(outcomes);

function spreadOf(outcome: Outcome): number {
  if (outcome.kind === 'game') return outcome.spread ?? 0;
  if (outcome.points === 1) return UNPLAYED_SPREAD;
  return outcome.kind === 'forfeit' ? -UNPLAYED_SPREAD : 0;
}

/** `worth` gives `worthOf` the entrant with a pairing number. */
export function tieBreakValues(
  system: System,
  outcomes: readonly Outcome[],
  worth: (number: number) => number,
): TieBreakValues {
  const points = pointsOf(outcomes);
  const valueIn = (outcome: Outcome): number => {
    if (system === 'round-robin') return 'opponent' in outcome ? worth(outcome.opponent) : 0;
    if (outcome.kind === 'game') return worth(outcome.opponent);
    return Math.min(points, outcome.kind === 'forfeit' ? worth(outcome.opponent) : outcomes.length / 2);
  };
  const buchholz = sum(outcomes.map(valueIn));
  const cuttable = outcomes.some(isSkipped) ? outcomes.filter(isSkipped) : outcomes;
  return {
    spread: sum(outcomes.map(spreadOf)),
    'buchholz-cut-1': cuttable.length === 0 ? 0 : buchholz - Math.min(...cuttable.map(valueIn)),
    buchholz,
    'sonneborn-berger': sum(outcomes.map((outcome) => valueIn(outcome) * outcome.points)),
    wins: outcomes.filter((outcome) => outcome.points === 1).length,
  };
}
