import { LIMITS } from '../limits.ts';
import { withCommas } from '../text.ts';
import { accept, type Refusal, refuse, type Verdict } from '../verdict.ts';
import { type ScoreOptions, scoreWord, type WordScore } from './score.ts';

export const PREFERENCES = ['seven-letters', 'shortest'] as const;
export type Preference = (typeof PREFERENCES)[number];

export interface RankedScore extends WordScore {
  /** From 1, and never shared. */
  readonly rank: number;
}

export interface Ranking {
  /** In the order given. */
  readonly scores: readonly RankedScore[];
  readonly best: RankedScore;
}

export interface RankOptions extends ScoreOptions {
  readonly prefer?: Preference;
}

type Order = (one: WordScore, other: WordScore) => number;

const highestScore: Order = (one, other) => other.score - one.score;
const sevenTiles: Order = (one, other) => other.bonus - one.bonus;
const fewestTiles: Order = (one, other) => one.letters.length - other.letters.length;

const ORDERS: Record<Preference, Order> = {
  'seven-letters': (one, other) => highestScore(one, other) || sevenTiles(one, other) || fewestTiles(one, other),
  shortest: (one, other) => fewestTiles(one, other) || highestScore(one, other),
};

/** The same scores in the same order, each with its rank. Of two equal words, the earlier ranks higher. */
export function rank(scores: readonly WordScore[], prefer: Preference = 'seven-letters'): RankedScore[] {
  const ranked = scores.map((score) => ({ ...score, rank: 0 }));
  for (const [index, score] of ranked.toSorted(ORDERS[prefer]).entries()) score.rank = index + 1;
  return ranked;
}

export const tooManyWords = (): Refusal =>
  refuse('too-large', `A list may hold at most ${withCommas(LIMITS.wordsPerList)} words`);

export function rankWords(words: readonly string[], options: RankOptions = {}): Verdict<Ranking> {
  if (words.length === 0) return refuse('invalid-request', 'words must hold at least one word');
  if (words.length > LIMITS.wordsPerList) return tooManyWords();
  if (options.prefer !== undefined && !PREFERENCES.includes(options.prefer)) {
    return refuse('invalid-request', `prefer must be ${PREFERENCES.join(' or ')}`);
  }
  const unranked: WordScore[] = [];
  for (const word of words) {
    const score = scoreWord(word, options);
    if (!score.ok) return score;
    unranked.push(score.value);
  }
  const scores = rank(unranked, options.prefer);
  return accept({ scores, best: scores.reduce((best, score) => (score.rank < best.rank ? score : best)) });
}
