import { pointsOf } from '../../../words/tiles.ts';
import type { Result } from '../../game.ts';
import { type Ending, hasGoneOut, type Player, type State } from './state.ts';

export const SCORELESS_TURNS_TO_END = 3;

const POINTS_PER_MINUTE = 10;
const MINUTE_MS = 60_000;

/** The seat that has gone out, or -1. */
export const seatOut = (state: State): number =>
  state.players.findIndex(({ playing }, seat) => playing && hasGoneOut(state, seat));

export function countRacks(state: State, ending: Ending): State {
  const out = seatOut(state);
  const held = ({ playing, rack }: Player) => (playing ? pointsOf(rack, state.variant.set) : 0);
  const left = state.players.reduce((sum, player) => sum + held(player), 0);
  const isDouble = out >= 0 && state.rules.endRack === 'double';
  const players = state.players.map((player, seat) => {
    const gain = seat === out ? left : 0;
    const adjustment = isDouble ? 2 * gain : gain - held(player);
    return { ...player, score: player.score + adjustment, adjustment };
  });
  return { ...state, players, challengeable: null, ending };
}

/** Each minute begun counts whole. */
export const overtimePenalty = (overtimeMs: number): number =>
  POINTS_PER_MINUTE * Math.ceil(Math.max(overtimeMs, 0) / MINUTE_MS);

export function penalise(state: State, penalties: readonly number[]): State {
  const players = state.players.map((player, seat) => {
    const penalty = penalties[seat] ?? 0;
    return { ...player, score: player.score - penalty, adjustment: player.adjustment - penalty };
  });
  return { ...state, players };
}

/** An out play ends the game only once it can no longer be challenged. */
export function endIfOver(state: State): State {
  if (seatOut(state) >= 0) return state.challengeable ? state : countRacks(state, 'went-out');
  const isStalled = ({ playing, scorelessTurns }: Player) => !playing || scorelessTurns >= SCORELESS_TURNS_TO_END;
  return state.players.every(isStalled) ? countRacks(state, 'scoreless-turns') : state;
}

/** Those who share the highest score win, unless that is everyone still playing, which is a draw. */
export function result({ ending, players }: State): Result | null {
  if (!ending || ending === 'concluded') return null;
  const finishers = players.flatMap(({ playing, score }, seat) => (playing ? { seat, score } : []));
  const highest = Math.max(...finishers.map(({ score }) => score));
  const winners = finishers.filter(({ score }) => score === highest).map(({ seat }) => seat);
  return { winners: winners.length < finishers.length ? winners : [], reason: ending };
}
