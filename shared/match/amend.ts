import type { Game } from '../games/game.ts';
import { overtimeOf } from './clock.ts';
import { blaming } from './fault.ts';
import type { Entry } from './log.ts';
import type { Match } from './match.ts';
import { endedByRules, type MatchState, replay, toMoveOf } from './state.ts';

/** A match that has just ended, with the game's charge for overtime put in before its result. */
export function withOvertimeCharged(game: Game, match: Match): Match {
  const end = match.log.at(-1);
  if (end?.type !== 'end' || overtimeOf(match.clock) === 0) return match;
  const ended = replay(game, match);
  const overtimeMs = ended.clock?.remaining.map((left) => Math.max(0, -left)) ?? [];
  const charge = blaming(game, 'chargeOvertime', () => game.chargeOvertime?.(ended.state, overtimeMs) ?? null);
  if (charge === null) return match;
  const result = endedByRules(ended) && game.result(game.apply(ended.state, charge));
  const detail = result ? { winners: result.winners, reason: result.reason } : end.detail;
  return { ...match, log: [...match.log.slice(0, -1), { ...end, type: 'charge', detail: charge }, { ...end, detail }] };
}

/** A seat keeps its version while its turn goes on. Any other's next turn begins with this change, or a later one. */
function turnVersionsAfter(current: MatchState, entries: readonly Entry[], version: number): number[] {
  const { seats, turnVersions, movedVersion } = current.match;
  const endsTurnOf = (seat: number) =>
    entries.some((entry) => entry.type === 'takeback' || (entry.type === 'move' && entry.seat === seat));
  const goingOn = toMoveOf(current).filter((seat) => !endsTurnOf(seat));
  return seats.map((_, seat) => (goingOn.includes(seat) ? (turnVersions?.[seat] ?? movedVersion) : version));
}

/** One change that players can see. */
export function amend(current: MatchState, entries: readonly Entry[], seats = current.match.seats): Match {
  const { game, match } = current;
  const version = match.version + 1;
  const has = (...types: Entry['type'][]) => entries.some(({ type }) => types.includes(type));
  return withOvertimeCharged(game, {
    ...match,
    seats,
    log: [...match.log, ...entries],
    version,
    movedVersion: has('move', 'takeback') ? version : match.movedVersion,
    turnVersions: game.toMove ? turnVersionsAfter(current, entries, version) : null,
    milestone: has('join', 'end', 'correction', 'abort') ? version : match.milestone,
  });
}
