import { pointsOf } from '../../../words/tiles.ts';
import type { Result } from '../../game.ts';
import { type Ending, hasGoneOut, type State, setOf } from './state.ts';

export const SCORELESS_TURNS_TO_END = 3;

function reckon(state: State): Ending | null {
  const { players, rules } = state;
  const out = players.findIndex(({ playing }, seat) => playing && hasGoneOut(state, seat));
  const stalled = players.every(({ playing, scorelessTurns }) => !playing || scorelessTurns >= SCORELESS_TURNS_TO_END);
  if (out >= 0 ? state.openPlay : !stalled) return null;
  const losses = players.map(({ playing, rack }) => (playing ? 0 - pointsOf(rack, setOf(state)) : 0));
  if (out < 0) return { reason: 'scoreless-turns', adjustments: losses };
  const gain = losses.reduce((sum, loss) => sum - loss, 0);
  const adjustments = rules.endRack === 'double' ? losses.map(() => 0).with(out, 2 * gain) : losses.with(out, gain);
  return { reason: 'went-out', adjustments };
}

/** Ends the game, if it is over, and counts the racks that are left. */
export function settle(state: State): State {
  const ending = reckon(state);
  if (!ending) return state;
  const players = state.players.map((player, seat) => ({ ...player, score: player.score + ending.adjustments[seat]! }));
  return { ...state, players, ending };
}

/** Those who share the highest score win, unless that is everyone still playing, which is a draw. */
export function result({ ending, players }: State): Result | null {
  if (!ending) return null;
  const seats = [...players.keys()].filter((seat) => players[seat]!.playing);
  const highest = Math.max(...seats.map((seat) => players[seat]!.score));
  const winners = seats.filter((seat) => players[seat]!.score === highest);
  return { winners: winners.length < seats.length ? winners : [], reason: ending.reason };
}
