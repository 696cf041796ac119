import { BLANK, type TileSet } from '../../../words/tiles.ts';
import type { LegalMove, World } from '../../game.ts';
import { writePlacement } from '../notation/placement.ts';
import type { Board, Placement } from '../rules/board.ts';
import { generate } from '../rules/generator.ts';
import type { Play } from '../rules/plays.ts';
import { isOutPlayPending, rackToMove, type State, setOf } from '../rules/state.ts';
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

export const bestFirst = (plays: readonly Play[]): Play[] => plays.toSorted((one, other) => other.score - one.score);

export const scoredMove = (board: Board, play: Play, set: TileSet): ScoredMove => ({
  move: writePlacement(board, placementOf(play, set)),
  score: play.score,
});

/** Every placement, best first, or the pass if there is none. */
export function hints(state: State, world: World): LegalMove[] {
  if (state.ending) return [];
  const { board } = state;
  const lexicon = lexiconOf(state, world.lexicons);
  const plays = lexicon.ok && !isOutPlayPending(state) ? generate(board, rackToMove(state), lexicon.value) : [];
  if (plays.length === 0) return [{ move: '-', score: 0 }];
  return bestFirst(plays).map((play) => scoredMove(board, play, setOf(state)));
}
