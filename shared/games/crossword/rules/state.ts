import { type Random, shuffled } from '../../../random.ts';
import { splitTiles } from '../../../words/spelling.ts';
import { type Tile, without } from '../../../words/tiles.ts';
import { hasFixedBag, type Rules, type Setup, variantIn } from '../setup.ts';
import { type Board, emptyBoard, type Placement } from './board.ts';
import type { Variant } from './variant.ts';

export interface Player {
  /** The tiles drawn last stand at the end. */
  readonly rack: readonly Tile[];
  readonly score: number;
  /** This player's turns since anyone last scored. */
  readonly scorelessTurns: number;
  /** One who has dropped out keeps their tiles, which are out of play. */
  readonly playing: boolean;
  /** What the racks left at the end, and overtime, added to the score or took from it. */
  readonly adjustment: number;
}

/** A placement that may still be challenged, with what it takes to undo it. Nothing here is secret. */
export interface ChallengeablePlay {
  readonly seat: number;
  readonly placement: Placement;
  readonly score: number;
  readonly tilesDrawn: number;
  readonly boardBefore: Board;
  readonly scorelessBefore: readonly number[];
}

/** `concluded`: the match was ended from outside after an out play, so the scores do not say who won. */
export type Ending = 'went-out' | 'scoreless-turns' | 'concluded';

export interface State {
  readonly rules: Rules;
  readonly variant: Variant;
  readonly board: Board;
  readonly players: readonly Player[];
  readonly turn: number;
  readonly bag: readonly Tile[];
  /** A fixed bag is drawn from the front until it is first shuffled. Any other is drawn at random. */
  readonly bagInOrder: boolean;
  readonly challengeable: ChallengeablePlay | null;
  readonly ending: Ending | null;
}

export const rackOf = (state: State, seat: number): readonly Tile[] => state.players[seat]?.rack ?? [];

export const rackToMove = (state: State): readonly Tile[] => rackOf(state, state.turn);

export const canExchange = ({ bag, variant }: State): boolean => bag.length >= variant.rackSize;

export const scoresOf = ({ players }: State): number[] => players.map(({ score }) => score);

export const hasGoneOut = (state: State, seat: number): boolean =>
  state.bag.length === 0 && rackOf(state, seat).length === 0;

/** Someone has played out, and the seat to move may only challenge that play or accept it. */
export const isOutPlayPending = (state: State): boolean =>
  state.challengeable !== null && hasGoneOut(state, state.challengeable.seat);

/** The first seat after the one to move that is still playing. */
export function nextSeat({ players, turn }: State): number {
  const playing = players.flatMap((player, seat) => (player.playing ? seat : []));
  return playing.find((seat) => seat > turn) ?? playing[0] ?? turn;
}

export function start(setup: Setup, seats: number): State {
  const { deal, ...rules } = setup;
  const variant = variantIn(rules);
  const { layout, set, rackSize } = variant;
  const first = splitTiles(deal);
  const tiles = [...first, ...without(set.bag, first)];
  return {
    rules,
    variant,
    board: emptyBoard(layout.length),
    players: Array.from({ length: seats }, (_, seat) => ({
      rack: tiles.slice(seat * rackSize, (seat + 1) * rackSize),
      score: 0,
      scorelessTurns: 0,
      playing: true,
      adjustment: 0,
    })),
    turn: 0,
    bag: tiles.slice(seats * rackSize),
    bagInOrder: hasFixedBag(setup),
    challengeable: null,
    ending: null,
  };
}

export function draw(state: State, count: number, random: Random): Tile[] {
  if (state.bagInOrder) return state.bag.slice(0, count);
  const bag = [...state.bag];
  return Array.from({ length: Math.min(count, bag.length) }, () => bag.splice(random(bag.length), 1)).flat();
}

/** The tiles in the bag and on the racks of all other seats. Sorted, they leave no trace of how they lay. */
export const unseenBy = ({ players, bag }: State, seats: readonly number[]): Tile[] =>
  [...players.flatMap(({ rack }, seat) => (seats.includes(seat) ? [] : rack)), ...bag].sort();

export function redeal(state: State, seats: readonly number[], random: Random): State {
  const unseen = shuffled(unseenBy(state, seats), random);
  const players = state.players.map((player, seat) =>
    seats.includes(seat) ? player : { ...player, rack: unseen.splice(0, player.rack.length) },
  );
  return { ...state, players, bag: unseen, bagInOrder: false };
}
