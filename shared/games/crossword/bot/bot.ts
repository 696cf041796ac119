import type { Lexicon } from '../../../words/lexicon.ts';
import type { Bot, BotTurn } from '../../game.ts';
import { positionOf, scoredMove } from '../referee/hints.ts';
import { lexiconOf, phonies } from '../referee/judge.ts';
import { isOutPlayPending, nextSeat, rackOf, type State } from '../rules/state.ts';
import { casualMove } from './casual.ts';
import { bestEndgame } from './endgame.ts';
import { bestByEquity } from './expert.ts';
import { LEAVE_MODELS } from './weights.ts';

const EXPERT_LEVEL = 5;
const LONGEST_THOUGHT_MS = 1_000;

/** With several opponents, the endgame is played against the next, as if they held what the redeal gave them. */
function expertMove(state: State, lexicon: Lexicon, turn: BotTurn): string {
  if (state.bag.length > 0) return bestByEquity(state, lexicon, LEAVE_MODELS).move;
  const deadline = turn.now() + Math.min(turn.milliseconds, LONGEST_THOUGHT_MS);
  const play = bestEndgame(positionOf(state), rackOf(state, nextSeat(state)), lexicon, () => turn.now() < deadline);
  return play ? scoredMove(state.board, play, lexicon.set).move : '-';
}

export const crosswordBot: Bot<State> = {
  move(state, turn) {
    const lexicon = lexiconOf(state, turn.lexicons);
    if (!lexicon.ok) return '-';
    if (phonies(state, lexicon.value).length > 0) return 'challenge';
    if (isOutPlayPending(state)) return '-';
    return (turn.level < EXPERT_LEVEL ? casualMove : expertMove)(state, lexicon.value, turn);
  },
  isAhead({ players }, seat) {
    const own = players[seat]?.score ?? 0;
    return players.every(({ playing, score }, other) => !playing || other === seat || score < own);
  },
};
