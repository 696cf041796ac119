import { type Departure, isDeparture } from './log.ts';
import { endedByRules, type MatchState } from './state.ts';

interface Leaving {
  readonly seats: readonly number[];
  readonly reason: Departure;
  readonly at: number;
}

/** The seats that resigned or ran out of time, in order. Those that ran out together are one item. */
export function departuresOf(current: MatchState): Leaving[] {
  const departures: Leaving[] = [];
  function add(seats: readonly number[], reason: string, at: number): void {
    if (!isDeparture(reason)) return;
    const last = departures.at(-1);
    const together =
      reason !== 'resignation' && last?.reason === reason && last.at === at ? departures.pop() : undefined;
    departures.push({ seats: [...(together?.seats ?? []), ...seats], reason, at });
  }
  for (const { type, seat, at, detail } of current.match.log) {
    if (type === 'drop') add([seat], detail.reason, at);
    if (type === 'end' && !endedByRules(current)) add(detail.leavers ?? [seat], detail.reason, at);
  }
  return departures;
}

/**
 * By seat, once the match is finished: one more than the number of seats ahead. The winners share first, as does everyone
 * who had not dropped out of a draw. The rest follow by score, and then those who left, latest first.
 */
export function placesOf(current: MatchState): number[] | null {
  const { game, match, state, result, dropped } = current;
  if (!result) return null;
  const scores = game.scores?.(state);
  const departures = departuresOf(current);
  const standings = match.seats.map((_, seat) => {
    const isFirst = result.winners.length > 0 ? result.winners.includes(seat) : !dropped.includes(seat);
    if (isFirst) return { group: 0, merit: 0 };
    const left = departures.findIndex(({ seats }) => seats.includes(seat));
    return left === -1 ? { group: 1, merit: scores?.[seat] ?? 0 } : { group: 2, merit: left };
  });
  return standings.map(
    ({ group, merit }) =>
      1 + standings.filter((other) => other.group < group || (other.group === group && other.merit > merit)).length,
  );
}
