import { type Entrant, type System, splitBy, sum } from './tournament.ts';

type Tied = Pick<Entrant, 'number' | 'outcomes'>;

/** An entrant's points against the group, with two games against one opponent averaged, and how many are unmet. */
function recordAgainst(group: ReadonlySet<number>, { outcomes }: Tied, system: System) {
  const met = new Map<number, number[]>();
  for (const outcome of outcomes) {
    const counts = outcome.kind === 'game' || (outcome.kind === 'forfeit' && system === 'round-robin');
    if (counts && group.has(outcome.opponent)) {
      met.set(outcome.opponent, [...(met.get(outcome.opponent) ?? []), outcome.points]);
    }
  }
  const total = sum([...met.values()].map((points) => sum(points) / points.length));
  return { total, unmet: group.size - 1 - met.size };
}

function splitOnce<T extends Tied>(tied: readonly T[], system: System): T[][] {
  const numbers = new Set(tied.map(({ number }) => number));
  const table = tied
    .map((entrant) => ({ entrant, ...recordAgainst(numbers, entrant, system) }))
    .sort((a, b) => b.total - a.total);
  if (system === 'round-robin' || table.every(({ unmet }) => unmet === 0)) {
    return splitBy(table, ({ total }) => total).map((rows) => rows.map(({ entrant }) => entrant));
  }
  const canBeCaught = ({ total }: { total: number }, place: number) =>
    table.slice(place + 1).some((other) => other.total + other.unmet >= total);
  const firstUnsure = table.findIndex(canBeCaught);
  const order = table.map(({ entrant }) => entrant);
  if (firstUnsure < 0) return order.map((entrant) => [entrant]);
  return [...order.slice(0, firstUnsure).map((entrant) => [entrant]), order.slice(firstUnsure)];
}

/** Splits entrants who are level by their games with each other, into groups that are still level, best first. */
export function splitByDirectEncounter<T extends Tied>(tied: readonly T[], system: System): T[][] {
  const parts = splitOnce(tied, system);
  return parts.length === 1 ? parts : parts.flatMap((part) => splitByDirectEncounter(part, system));
}
