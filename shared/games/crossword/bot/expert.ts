import type { Lexicon } from '../../../words/lexicon.ts';
import { writeTiles } from '../../../words/spelling.ts';
import type { Tile } from '../../../words/tiles.ts';
import { scoredMove } from '../referee/hints.ts';
import { SCORELESS_TURNS_TO_END } from '../rules/ending.ts';
import { generate } from '../rules/generator.ts';
import type { Play } from '../rules/plays.ts';
import { canExchange, rackToMove, type State } from '../rules/state.ts';
import { type LeaveModels, leaveFinder, leaveValues, tilesIn } from './leave.ts';

export interface Choice {
  readonly move: string;
  readonly leave: readonly Tile[];
  /** The move's score, plus what its leave is worth to later turns. */
  readonly equity: number;
}

/** The placement or exchange with the highest equity, while there are tiles in the bag. */
export function bestByEquity(state: State, lexicon: Lexicon, models: LeaveModels): Choice {
  const { board, variant } = state;
  const { set } = variant;
  const rack = rackToMove(state).toSorted();
  const values = leaveValues(rack, set, models);
  const leaveOf = leaveFinder(rack, set);
  let best: { play?: Play; kept: number; equity: number } = { kept: values.length - 1, equity: -Infinity };
  generate({ variant, board, rack }, lexicon, (play) => {
    const kept = leaveOf(play);
    const equity = play.score + (values[kept] ?? 0);
    if (equity > best.equity) best = { play, kept, equity };
  });
  const risksEnding = (state.players[state.turn]?.scorelessTurns ?? 0) >= SCORELESS_TURNS_TO_END - 1;
  if (canExchange(state) && !(risksEnding && best.play)) {
    for (const [kept, equity] of values.slice(0, -1).entries()) {
      if (equity > best.equity) best = { kept, equity };
    }
  }
  const { play, kept, equity } = best;
  const move = play ? scoredMove(board, play, set).move : `-${writeTiles(tilesIn(rack, ~kept))}`;
  return { move, leave: tilesIn(rack, kept), equity };
}
