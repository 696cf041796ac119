import type { Match } from './match.ts';
import { flagFall, type MatchState, toMoveOf } from './state.ts';

export interface Reminder {
  readonly seat: number;
  readonly at: number;
}

/** The reminders still to come in the present turns. A bot needs none. */
export function remindersOf(current: MatchState): Reminder[] {
  const { remindBeforeSeconds, remindedVersions, turnVersions, movedVersion, seats } = current.match;
  if (remindBeforeSeconds === null) return [];
  return toMoveOf(current).flatMap((seat) => {
    const deadline = flagFall(current, [seat]);
    const hasHadOne = (remindedVersions?.[seat] ?? -1) >= (turnVersions?.[seat] ?? movedVersion);
    return deadline === null || hasHadOne || seats[seat]?.bot
      ? []
      : [{ seat, at: deadline - remindBeforeSeconds * 1000 }];
  });
}

/** Players see no change, so the version stays. */
export function withReminded(match: Match, reminded: readonly number[]): Match {
  const versionOf = (seat: number) =>
    reminded.includes(seat) ? match.version : (match.remindedVersions?.[seat] ?? null);
  return { ...match, remindedVersions: [...match.seats.keys()].map(versionOf) };
}
