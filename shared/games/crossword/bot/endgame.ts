import type { Lexicon } from '../../../words/lexicon.ts';
import { pointsOf, type Tile, type TileSet } from '../../../words/tiles.ts';
import { placementOf } from '../referee/hints.ts';
import { type Board, lay } from '../rules/board.ts';
import { bestPlays, type Position } from '../rules/generator.ts';
import type { Play } from '../rules/plays.ts';
import type { Variant } from '../rules/variant.ts';
import { leaveFinder, tilesIn } from './leave.ts';

/** By depth, how many of the plays with the highest equity are tried. Deeper down, only the first. */
const WIDTHS = [24, 5, 2];
/** The search stops after generating the plays of this many positions, so that its cost is capped and it repeats. */
export const MOST_POSITIONS = 400;
/** Roughly what it costs to leave the opponent another turn. */
const COST_OF_STAYING_IN = 10;

interface Candidate {
  readonly play: Play;
  readonly leave: readonly Tile[];
}

/** A guess at what each part of a sorted rack is worth once the bag is empty. */
export const endgameLeaveValues = (own: readonly Tile[], others: readonly Tile[], set: TileSet): number[] =>
  Array.from({ length: 1 << own.length }, (_, kept) =>
    kept === 0 ? 2 * pointsOf(others, set) : -COST_OF_STAYING_IN - pointsOf(tilesIn(own, kept), set),
  );

/**
 * With the bag empty, the unseen tiles are the opponent's, so the game can be played out to its end. This is an
 * alpha-beta search of the likeliest plays for the greatest spread. Under either rule, a rack left counts twice.
 */
export class EndgameSearch {
  /** How many positions it has looked at, and how many plays they had. */
  positions = 0;
  plays = 0;
  private readonly variant: Variant;
  private readonly lexicon: Lexicon;
  /** Once this is false, the values that the search gives mean nothing. */
  private readonly mayGoOn: () => boolean;

  constructor(variant: Variant, lexicon: Lexicon, mayGoOn: () => boolean) {
    this.variant = variant;
    this.lexicon = lexicon;
    this.mayGoOn = mayGoOn;
  }

  candidates(board: Board, own: readonly Tile[], other: readonly Tile[], depth = 0): Candidate[] {
    const { variant, lexicon } = this;
    const leaveOf = leaveFinder(own, variant.set);
    const leaveValues = endgameLeaveValues(own, other, variant.set);
    const equity = (play: Play) => play.score + (leaveValues[leaveOf(play)] ?? 0);
    const { plays, count } = bestPlays({ variant, board, rack: own }, lexicon, WIDTHS[depth] ?? 1, equity);
    this.positions++;
    this.plays += count;
    return plays.map((play) => ({ play, leave: tilesIn(own, leaveOf(play)) }));
  }

  /** What a play gains on the opponent by the end of the game. It is exact only between `alpha` and `beta`. */
  spreadAfter(
    { play, leave }: Candidate,
    board: Board,
    other: readonly Tile[],
    alpha: number,
    beta = Infinity,
    depth = 0,
  ): number {
    const { set } = this.variant;
    if (leave.length === 0) return play.score + 2 * pointsOf(other, set);
    const after = lay(board, placementOf(play, set));
    return play.score - this.spread(after, other, leave, play.score - beta, play.score - alpha, depth + 1);
  }

  /** What the holder of `own`, who is to move, gains on the opponent by the end of the game. */
  spread(
    board: Board,
    own: readonly Tile[],
    other: readonly Tile[],
    alpha = -Infinity,
    beta = Infinity,
    depth = 1,
    otherIsStuck = false,
  ): number {
    if (!this.mayGoOn()) return 0;
    const candidates = this.candidates(board, own, other, depth);
    if (candidates.length === 0) {
      const { set } = this.variant;
      return otherIsStuck
        ? pointsOf(other, set) - pointsOf(own, set)
        : -this.spread(board, other, own, -beta, -alpha, depth + 1, true);
    }
    let best = -Infinity;
    for (const candidate of candidates) {
      best = Math.max(best, this.spreadAfter(candidate, board, other, Math.max(alpha, best), beta, depth));
      if (best >= beta || !this.mayGoOn()) break;
    }
    return best;
  }
}

export function bestEndgame(
  { variant, board, rack }: Position,
  unseen: readonly Tile[],
  lexicon: Lexicon,
  hasTime: () => boolean,
): Play | undefined {
  const search = new EndgameSearch(variant, lexicon, hasTime);
  const candidates = search.candidates(board, rack, unseen);
  let best = { play: candidates[0]?.play, spread: -Infinity };
  for (const candidate of candidates) {
    if (search.positions > MOST_POSITIONS || !hasTime()) break;
    const gained = search.spreadAfter(candidate, board, unseen, best.spread);
    // A line that the clock cut short may have missed the opponent's best answer.
    if (gained > best.spread && hasTime()) best = { play: candidate.play, spread: gained };
  }
  return best.play;
}
