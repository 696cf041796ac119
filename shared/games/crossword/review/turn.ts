import { type Tile, unplayed, without } from '../../../words/tiles.ts';
import type { Board, Placement } from '../rules/board.ts';
import type { Position } from '../rules/generator.ts';
import { type Word, wordsMade } from '../rules/scoring.ts';
import type { Variant } from '../rules/variant.ts';

/** All that the player to move could see, and so all that a review may go by. The rack is sorted. */
export interface Outlook extends Position {
  readonly bagCount: number;
  readonly opponents: number;
  /** Somebody has gone out, so nothing more may be laid. */
  readonly isClosed: boolean;
}

/** A placement that was challenged off counts as a pass, and so does a challenge that cost the turn. */
export type Played =
  | { readonly type: 'place'; readonly placement: Placement; readonly score: number }
  | { readonly type: 'exchange'; readonly tiles: readonly Tile[] }
  | { readonly type: 'pass' };

export interface Decision {
  readonly outlook: Outlook;
  /** After this kind of challenge the turn goes on. Its cost is the points that it gave away. */
  readonly played: Played | { readonly type: 'challenge'; readonly cost: number };
  /** A phony that could have been challenged off: its score, and how things would then have stood. */
  readonly phony?: { readonly score: number; readonly outlook: Outlook } | undefined;
}

/** One move of a match or a record. */
export interface Turn {
  readonly seat: number;
  readonly move: string;
  /** Of a placement, even one that was challenged off. */
  readonly laid: { readonly isBingo: boolean; readonly words: readonly Word[] } | undefined;
  /** By seat, after the move. */
  readonly scores: readonly number[];
  /** Missing where too little is known to judge the move. */
  readonly decision: Decision | undefined;
}

export const laidBy = (placement: Placement, board: Board, variant: Variant): Turn['laid'] => ({
  isBingo: placement.tiles.length === variant.rackSize,
  words: wordsMade(board, placement, variant),
});

const tilesOn = (board: Board): Tile[] => board.flatMap((tile) => (tile ? unplayed(tile) : []));

/** The tiles in the bag and on the other racks, sorted. */
export const unseenIn = ({ variant, board, rack }: Position): Tile[] =>
  without(variant.set.bag, [...tilesOn(board), ...rack]);

export function leaveAfter(rack: readonly Tile[], played: Played): Tile[] {
  if (played.type === 'pass') return [...rack];
  return without(rack, played.type === 'place' ? played.placement.tiles.map(unplayed) : played.tiles);
}
