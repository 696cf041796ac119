import type { Lexicon } from '../../../words/lexicon.ts';
import type { Reviewer, Step } from '../../game.ts';
import { describe } from '../referee/describe.ts';
import { lexiconOf, phonies } from '../referee/judge.ts';
import { apply, CHALLENGE_BONUS } from '../rules/apply.ts';
import { type Move, pack, unpack } from '../rules/move.ts';
import { isOutPlayPending, rackToMove, type State, scoresOf } from '../rules/state.ts';
import { reviewTurns } from './judge.ts';
import { type Decision, laidBy, type Outlook, type Turn } from './turn.ts';

type CrosswordStep = Step<State, Move>;

const outlookOf = (state: State): Outlook => ({
  variant: state.variant,
  board: state.board,
  rack: rackToMove(state).toSorted(),
  bagCount: state.bag.length,
  opponents: state.players.length - 1,
  isClosed: isOutPlayPending(state),
});

function isWithdrawal(step: CrosswordStep | undefined): boolean {
  const action = step && unpack(step.move);
  return action?.type === 'challenge' && action.badWords.length > 0;
}

function playedIn(step: CrosswordStep, reply: CrosswordStep | undefined): Decision['played'] | undefined {
  const action = unpack(step.move);
  switch (action.type) {
    case 'place':
      return isWithdrawal(reply) ? { type: 'pass' } : action;
    case 'exchange':
      return action;
    case 'pass':
      return { type: 'pass' };
    case 'challenge': {
      const { challenge } = step.before.rules;
      if (isWithdrawal(step)) return { type: 'challenge', cost: 0 };
      return challenge === 'double' ? { type: 'pass' } : { type: 'challenge', cost: CHALLENGE_BONUS[challenge] ?? 0 };
    }
    default:
      return undefined;
  }
}

function phonyBefore({ before, seat }: CrosswordStep, lexicon: Lexicon): Decision['phony'] {
  const badWords = phonies(before, lexicon);
  if (!before.challengeable || before.challengeable.seat === seat || badWords.length === 0) return undefined;
  const withdrawn = apply(before, pack({ type: 'challenge', badWords }));
  return { score: before.challengeable.score, outlook: outlookOf(withdrawn) };
}

function turnOf(step: CrosswordStep, reply: CrosswordStep | undefined, lexicon: Lexicon): Turn {
  const { seat, before, after } = step;
  const action = unpack(step.move);
  const played = playedIn(step, reply);
  return {
    seat,
    move: describe(step, { seats: [], over: true }).move,
    laid: action.type === 'place' ? laidBy(action.placement, before.board, before.variant) : undefined,
    scores: scoresOf(after),
    decision: played && { outlook: outlookOf(before), played, phony: phonyBefore(step, lexicon) },
  };
}

export const crosswordReviewer: Reviewer<State, Move> = {
  review({ start, steps }, { lexicons }) {
    const lexicon = lexiconOf(start, lexicons);
    if (!lexicon.ok) throw new Error(lexicon.detail);
    const turns = steps.map((step, index) => turnOf(step, steps[index + 1], lexicon.value));
    return reviewTurns(turns, start.players.length, lexicon.value);
  },
};
