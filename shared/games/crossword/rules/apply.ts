import { type Tile, unplayed, without } from '../../../words/tiles.ts';
import type { ChallengeRule } from '../setup.ts';
import { lay, type Placement } from './board.ts';
import { countRacks, endIfOver, penalise } from './ending.ts';
import { type Action, isDryRun, type Move, unpack } from './move.ts';
import {
  type ChallengeablePlay,
  isOutPlayPending,
  nextSeat,
  type Player,
  rackOf,
  rackToMove,
  type State,
} from './state.ts';

/** What the maker of a good word gains when it is challenged. */
export const CHALLENGE_BONUS: Readonly<Partial<Record<ChallengeRule, number>>> = { 'five-point': 5, 'ten-point': 10 };

function change(state: State, seat: number, changes: (player: Player) => Partial<Player>): State {
  const players = state.players.map((player, each) => (each === seat ? { ...player, ...changes(player) } : player));
  return { ...state, players };
}

const nextTurn = (state: State): State => ({ ...state, turn: nextSeat(state) });

const countScoreless = (state: State, seat: number): State =>
  change(state, seat, ({ scorelessTurns }) => ({ scorelessTurns: scorelessTurns + 1 }));

const pass = (state: State): State => nextTurn(countScoreless({ ...state, challengeable: null }, state.turn));

function refill(state: State, spent: readonly Tile[], drawn: readonly Tile[]): State {
  const rack = [...without(rackToMove(state), spent), ...drawn];
  return change({ ...state, bag: without(state.bag, drawn) }, state.turn, () => ({ rack }));
}

function place(state: State, placement: Placement, score: number, drawn: readonly Tile[]): State {
  const { board, players, rules, turn: seat } = state;
  const scorelessBefore = players.map(({ scorelessTurns }) => scorelessTurns);
  const play = { seat, placement, score, tilesDrawn: drawn.length, boardBefore: board, scorelessBefore };
  const laid: State = {
    ...state,
    board: lay(board, placement),
    players: score > 0 ? players.map((player) => ({ ...player, scorelessTurns: 0 })) : players,
    challengeable: rules.challenge === 'void' ? null : play,
  };
  const scored =
    score > 0 ? change(laid, seat, (player) => ({ score: player.score + score })) : countScoreless(laid, seat);
  return nextTurn(refill(scored, placement.tiles.map(unplayed), drawn));
}

function exchange(state: State, tiles: readonly Tile[], drawn: readonly Tile[]): State {
  const refilled = refill(state, tiles, drawn);
  // A tile goes back only for one that came out, so a dry run, which draws none, leaves the bag as it was.
  return pass({ ...refilled, bag: [...refilled.bag, ...tiles.slice(0, drawn.length)], bagInOrder: false });
}

function withdraw(state: State, play: ChallengeablePlay): State {
  const rack = rackOf(state, play.seat);
  const kept = rack.slice(0, rack.length - play.tilesDrawn);
  const undone: State = {
    ...state,
    board: play.boardBefore,
    players: state.players.map((player, seat) => ({ ...player, scorelessTurns: play.scorelessBefore[seat] ?? 0 })),
    bag: [...state.bag, ...rack.slice(kept.length)],
    bagInOrder: false,
    challengeable: null,
  };
  const restored = change(undone, play.seat, ({ score }) => ({
    rack: [...kept, ...play.placement.tiles.map(unplayed)],
    score: score - play.score,
  }));
  return countScoreless(restored, play.seat);
}

function uphold(state: State, play: ChallengeablePlay): State {
  const { challenge } = state.rules;
  if (challenge === 'double' && !isOutPlayPending(state)) return pass(state);
  return change({ ...state, challengeable: null }, play.seat, ({ score }) => ({
    score: score + (CHALLENGE_BONUS[challenge] ?? 0),
  }));
}

function dropOut(state: State, seat: number): State {
  const challengeable = state.challengeable?.seat === seat ? null : state.challengeable;
  const left = change({ ...state, challengeable }, seat, () => ({ playing: false }));
  return seat === state.turn ? nextTurn(left) : left;
}

function act(state: State, action: Action): State {
  switch (action.type) {
    case 'place':
      return place(state, action.placement, action.score, action.drawn);
    case 'exchange':
      return exchange(state, action.tiles, action.drawn);
    case 'pass':
      return pass(state);
    case 'challenge':
      return state.challengeable ? (action.badWords.length > 0 ? withdraw : uphold)(state, state.challengeable) : state;
    case 'drop-out':
      return dropOut(state, action.seat);
    case 'conclude':
      return countRacks(state, 'concluded');
    case 'overtime':
      return penalise(state, action.penalties);
  }
}

/** A dry run never ends the game, since the final scores would give away the other racks. */
export function apply(state: State, move: Move): State {
  const after = act(state, unpack(move));
  return isDryRun(move) || after.ending ? after : endIfOver(after);
}
