import type { Lexicon } from '../../../words/lexicon.ts';
import { pointsOf, type Tile } from '../../../words/tiles.ts';
import { placementOf } from '../referee/hints.ts';
import { type Board, lay } from '../rules/board.ts';
import { bestPlays, type Position } from '../rules/generator.ts';
import type { Play } from '../rules/plays.ts';
import { leaveFinder, tilesIn } from './leave.ts';

/** By depth, how many of the plays with the highest equity are tried. Deeper down, only the first. */
const WIDTHS = [24, 5, 2];
/** The search stops after generating the plays of this many positions, so that its cost is capped and it repeats. */
const MOST_POSITIONS = 400;
/** Roughly what it costs to leave the opponent another turn. */
const COST_OF_STAYING_IN = 10;

interface Candidate {
  readonly play: Play;
  readonly leave: readonly Tile[];
}

/**
 * With the bag empty, the unseen tiles are the opponent's, so the game can be played out to its end. This is an
 * alpha-beta search of the likeliest plays for the greatest spread. Under either rule, a rack left counts twice.
 */
export function bestEndgame(
  { variant, board: start, rack }: Position,
  unseen: readonly Tile[],
  lexicon: Lexicon,
  hasTime: () => boolean,
): Play | undefined {
  const { set } = variant;
  let positions = 0;

  function candidatesOf(board: Board, own: readonly Tile[], other: readonly Tile[], depth: number): Candidate[] {
    positions++;
    const leaveOf = leaveFinder(own, set);
    const leaveValues = Array.from({ length: 1 << own.length }, (_, kept) =>
      kept === 0 ? 2 * pointsOf(other, set) : -COST_OF_STAYING_IN - pointsOf(tilesIn(own, kept), set),
    );
    const equity = (play: Play) => play.score + (leaveValues[leaveOf(play)] ?? 0);
    const { plays } = bestPlays({ variant, board, rack: own }, lexicon, WIDTHS[depth] ?? 1, equity);
    return plays.map((play) => ({ play, leave: tilesIn(own, leaveOf(play)) }));
  }

  function spreadAfter(
    { play, leave }: Candidate,
    board: Board,
    other: readonly Tile[],
    depth: number,
    alpha: number,
    beta: number,
  ): number {
    if (leave.length === 0) return play.score + 2 * pointsOf(other, set);
    const after = lay(board, placementOf(play, set));
    return play.score - spread(after, other, leave, depth + 1, play.score - beta, play.score - alpha, false);
  }

  function spread(
    board: Board,
    own: readonly Tile[],
    other: readonly Tile[],
    depth: number,
    alpha: number,
    beta: number,
    otherIsStuck: boolean,
  ): number {
    // The line is discarded, so its value does not matter.
    if (!hasTime()) return 0;
    const candidates = candidatesOf(board, own, other, depth);
    if (candidates.length === 0) {
      return otherIsStuck
        ? pointsOf(other, set) - pointsOf(own, set)
        : -spread(board, other, own, depth + 1, -beta, -alpha, true);
    }
    let best = -Infinity;
    for (const candidate of candidates) {
      best = Math.max(best, spreadAfter(candidate, board, other, depth, Math.max(alpha, best), beta));
      if (best >= beta || !hasTime()) break;
    }
    return best;
  }

  const candidates = candidatesOf(start, rack, unseen, 0);
  let best = { play: candidates[0]?.play, spread: -Infinity };
  for (const candidate of candidates) {
    if (positions > MOST_POSITIONS || !hasTime()) break;
    const gained = spreadAfter(candidate, start, unseen, 0, best.spread, Infinity);
    // A line that the clock cut short may have missed the opponent's best answer.
    if (gained > best.spread && hasTime()) best = { play: candidate.play, spread: gained };
  }
  return best.play;
}
