import { LIMITS } from '../../../limits.ts';
import { BLANK, type TileSet } from '../../../words/tiles.ts';
import type { LegalMove, World } from '../../game.ts';
import { writePlacement } from '../notation/placement.ts';
import type { Board, Placement } from '../rules/board.ts';
import { bestPlays, type Position } from '../rules/generator.ts';
import type { Play } from '../rules/plays.ts';
import { isOutPlayPending, rackToMove, type State } from '../rules/state.ts';
import { hasHouseRules } from '../setup.ts';
import { lexiconOf } from './judge.ts';

export interface ScoredMove {
  readonly move: string;
  readonly score: number;
}

export function placementOf({ start, down, letters, blanks }: Play, set: TileSet): Placement {
  const tiles = letters.map((number, index) => {
    const letter = set.letters[number] ?? BLANK;
    return (blanks >> index) & 1 ? letter.toLowerCase() : letter;
  });
  return { start, down, tiles };
}

export const positionOf = (state: State): Position => ({
  variant: state.variant,
  board: state.board,
  rack: rackToMove(state),
});

export const scoredMove = (board: Board, play: Play, set: TileSet): ScoredMove => ({
  move: writePlacement(board, placementOf(play, set)),
  score: play.score,
});

/** The placements, best first, or the pass if there is none. A game without hints lists nothing. */
export function hints(state: State, world: World): LegalMove[] {
  if (state.ending || state.rules.hints === false) return [];
  const lexicon = lexiconOf(state, world.lexicons);
  // The standard rack is small enough for all of its placements to be listed.
  const most = hasHouseRules(state.rules) ? LIMITS.movesPerAnalysis : Infinity;
  const plays = lexicon.ok && !isOutPlayPending(state) ? bestPlays(positionOf(state), lexicon.value, most).plays : [];
  if (plays.length === 0) return [{ move: '-', score: 0 }];
  return plays.map((play) => scoredMove(state.board, play, state.variant.set));
}
