import { summariseReview } from '../../../review/accuracy.ts';
import { type ReviewedMove, type Reviewing, verdictOf } from '../../../review/review.ts';
import type { Lexicon } from '../../../words/lexicon.ts';
import { writeTiles } from '../../../words/spelling.ts';
import { badWords } from '../rules/scoring.ts';
import { appraise } from './equity.ts';
import type { Decision, Turn } from './turn.ts';

export interface ReviewedCrosswordMove extends ReviewedMove {
  /** The tiles that the player held, or null if the move was not judged. */
  readonly rack: string | null;
  /** The words that would have used a full rack. Empty if the move did. */
  readonly missedBingos: readonly string[];
  /** The words that the move made and the lexicon lacks. */
  readonly badWords: readonly string[];
}

/** In points of equity. */
const THRESHOLDS = [10, 20, 30] as const;
/** In a close game, a point is worth about this many percentage points. So the verdicts weigh what they do in chess. */
const PERCENT_PER_POINT = 0.5;
/** Several times what the hardest real game takes. Once it is spent, the remaining turns are not judged. */
const MOST_WORK = 12_000_000;

const winPercent = (lead: number): number => 100 / (1 + Math.exp((-lead * PERCENT_PER_POINT) / 25));

const leadOf = ([first = 0, ...others]: readonly number[]): number =>
  first - (others.length > 0 ? Math.max(...others) : 0);

interface Judgement {
  readonly best: string;
  readonly loss: number;
  readonly bingos: readonly string[];
  readonly work: number;
}

function* judge({ outlook, played, phony }: Decision, lexicon: Lexicon): Generator<void, Judgement> {
  if (played.type === 'challenge') {
    const { best, work } = yield* appraise(outlook, { type: 'pass' }, lexicon);
    return { best: best.move, loss: played.cost, bingos: [], work };
  }
  const { best, playedEquity, bingos, work } = yield* appraise(outlook, played, lexicon);
  const judgement = { best: best.move, loss: best.equity - playedEquity, bingos, work };
  if (!phony) return judgement;
  const challenged = yield* appraise(phony.outlook, { type: 'pass' }, lexicon);
  const loss = phony.score + challenged.best.equity - playedEquity;
  return { ...judgement, ...(loss > judgement.loss && { best: 'challenge', loss }), work: work + challenged.work };
}

/** A move that is as good as any that we find is itself the best, even if its word is not on our list. */
function reviewed(turn: Turn, lexicon: Lexicon | undefined, judged?: Judgement): ReviewedCrosswordMove {
  const { seat, move, scores, laid, decision } = turn;
  const loss = judged && judged.best !== move ? Math.max(0, Math.round(judged.loss * 10) / 10) : 0;
  return {
    seat,
    move,
    best: judged ? (loss > 0 ? judged.best : move) : null,
    evaluation: leadOf(scores),
    loss,
    verdict: verdictOf(loss, THRESHOLDS),
    rack: judged && decision ? writeTiles(decision.outlook.rack) : null,
    missedBingos: judged && !laid?.isBingo ? judged.bingos : [],
    badWords: laid && lexicon ? badWords(laid.words, lexicon) : [],
  };
}

/** Without a lexicon, no move is judged. */
export function* reviewTurns(
  turns: readonly Turn[],
  seats: number,
  lexicon: Lexicon | undefined,
  budget = MOST_WORK,
): Reviewing<ReviewedCrosswordMove> {
  const moves: ReviewedCrosswordMove[] = [];
  let work = 0;
  for (const turn of turns) {
    if (!turn.decision || !lexicon || work >= budget) {
      moves.push(reviewed(turn, lexicon));
      continue;
    }
    const judging = judge(turn.decision, lexicon);
    let slice = judging.next();
    for (; !slice.done; slice = judging.next()) yield moves.length / turns.length;
    work += slice.value.work;
    moves.push(reviewed(turn, lexicon, slice.value));
    yield moves.length / turns.length;
  }
  const winPercents = [0, ...moves.map(({ evaluation }) => evaluation)].map(winPercent);
  return summariseReview(moves, { seats, winPercents, percentLost: (loss) => loss * PERCENT_PER_POINT });
}
