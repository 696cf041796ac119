import { type Random, shuffled } from '../../../random.ts';
import { splitTiles } from '../../../words/spelling.ts';
import { RACK_SIZE, type Tile, type TileSet, tileSet, without } from '../../../words/tiles.ts';
import type { Rules, Setup } from '../setup.ts';
import { type Board, EMPTY_BOARD, type Placement } from './board.ts';

export interface Player {
  /** The tiles drawn last stand at the end. */
  readonly rack: readonly Tile[];
  readonly score: number;
  /** This player's turns since anyone last scored. */
  readonly scorelessTurns: number;
  /** One who has dropped out keeps their tiles, which are out of play. */
  readonly playing: boolean;
  /** What the racks left at the end added to the score or took from it. */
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
  readonly board: Board;
  readonly players: readonly Player[];
  readonly turn: number;
  readonly bag: readonly Tile[];
  /** A fixed bag is drawn from the front until it is first shuffled. Any other is drawn at random. */
  readonly bagInOrder: boolean;
  readonly challengeable: ChallengeablePlay | null;
  readonly ending: Ending | null;
}

export const setOf = (state: State): TileSet => tileSet(state.rules.tiles);

export const rackOf = (state: State, seat: number): readonly Tile[] => state.players[seat]?.rack ?? [];

export const rackToMove = (state: State): readonly Tile[] => rackOf(state, state.turn);

export const hasFixedBag = ({ deal, tiles }: Setup): boolean => splitTiles(deal).length === tileSet(tiles).bag.length;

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
  const first = splitTiles(deal);
  const tiles = [...first, ...without(tileSet(rules.tiles).bag, first)];
  return {
    rules,
    board: EMPTY_BOARD,
    players: Array.from({ length: seats }, (_, seat) => ({
      rack: tiles.slice(seat * RACK_SIZE, (seat + 1) * RACK_SIZE),
      score: 0,
      scorelessTurns: 0,
      playing: true,
      adjustment: 0,
    })),
    turn: 0,
    bag: tiles.slice(seats * RACK_SIZE),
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

/** The unseen tiles are sorted before they are shuffled, so that no trace is left of how they lay. */
export function redeal(state: State, seats: readonly number[], random: Random): State {
  const hiddenRacks = state.players.flatMap(({ rack }, seat) => (seats.includes(seat) ? [] : rack));
  const unseen = shuffled([...hiddenRacks, ...state.bag].sort(), random);
  const players = state.players.map((player, seat) =>
    seats.includes(seat) ? player : { ...player, rack: unseen.splice(0, player.rack.length) },
  );
  return { ...state, players, bag: unseen, bagInOrder: false };
}
