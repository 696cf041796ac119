import { splitTiles, writeTiles } from '../../../words/spelling.ts';
import type { Tile } from '../../../words/tiles.ts';
import type { Placement } from './board.ts';

/** A move with all that chance and the lexicon decided about it. */
export type Action =
  | { readonly type: 'place'; readonly placement: Placement; readonly score: number; readonly drawn: readonly Tile[] }
  | { readonly type: 'exchange'; readonly tiles: readonly Tile[]; readonly drawn: readonly Tile[] }
  | { readonly type: 'pass' | 'conclude' }
  | { readonly type: 'challenge'; readonly badWords: readonly string[] }
  | { readonly type: 'drop-out'; readonly seat: number }
  | { readonly type: 'overtime'; readonly penalties: readonly number[] };

/** These numbers are stored, so they never change. */
const ACROSS = 0;
const DOWN = 1;
const EXCHANGE = 2;
const PASS = 3;
const CHALLENGE = 4;
const DROP_OUT = 5;
const DRY_RUN = 6;
const CONCLUDE = 7;
const OVERTIME = 8;

/** An action as it is stored. */
export type Move =
  | readonly [type: typeof ACROSS | typeof DOWN, start: number, tiles: string, score: number, drawn: string]
  | readonly [type: typeof EXCHANGE, tiles: string, drawn: string]
  | readonly [type: typeof PASS | typeof CONCLUDE]
  | readonly [type: typeof CHALLENGE, ...badWords: string[]]
  | readonly [type: typeof DROP_OUT, seat: number]
  | readonly [type: typeof OVERTIME, ...penalties: number[]]
  | readonly [type: typeof DRY_RUN, move: Move];

export const asDryRun = (move: Move): Move => [DRY_RUN, move];

export const isDryRun = (move: Move): boolean => move[0] === DRY_RUN;

export function pack(action: Action): Move {
  switch (action.type) {
    case 'place': {
      const { down, start, tiles } = action.placement;
      return [down ? DOWN : ACROSS, start, writeTiles(tiles), action.score, writeTiles(action.drawn)];
    }
    case 'exchange':
      return [EXCHANGE, writeTiles(action.tiles), writeTiles(action.drawn)];
    case 'pass':
      return [PASS];
    case 'challenge':
      return [CHALLENGE, ...action.badWords];
    case 'drop-out':
      return [DROP_OUT, action.seat];
    case 'conclude':
      return [CONCLUDE];
    case 'overtime':
      return [OVERTIME, ...action.penalties];
  }
}

export function unpack(move: Move): Action {
  switch (move[0]) {
    case ACROSS:
    case DOWN: {
      const [type, start, tiles, score, drawn] = move;
      const placement = { start, down: type === DOWN, tiles: splitTiles(tiles) };
      return { type: 'place', placement, score, drawn: splitTiles(drawn) };
    }
    case EXCHANGE:
      return { type: 'exchange', tiles: splitTiles(move[1]), drawn: splitTiles(move[2]) };
    case PASS:
      return { type: 'pass' };
    case CHALLENGE: {
      const [, ...badWords] = move;
      return { type: 'challenge', badWords };
    }
    case DROP_OUT:
      return { type: 'drop-out', seat: move[1] };
    case CONCLUDE:
      return { type: 'conclude' };
    case OVERTIME: {
      const [, ...penalties] = move;
      return { type: 'overtime', penalties };
    }
    case DRY_RUN:
      return unpack(move[1]);
  }
}
