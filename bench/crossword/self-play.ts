import { fileURLToPath } from 'node:url';
import { lexiconsIn } from '../../functions/platform/lexicons.ts';
import { crosswordBot } from '../../shared/games/crossword/bot/bot.ts';
import { crossword } from '../../shared/games/crossword/game.ts';
import { positionOf, scoredMove } from '../../shared/games/crossword/referee/hints.ts';
import { bestPlays } from '../../shared/games/crossword/rules/generator.ts';
import type { State } from '../../shared/games/crossword/rules/state.ts';
import { type Random, seededRandom } from '../../shared/random.ts';
import type { Verdict } from '../../shared/verdict.ts';
import type { Lexicon, Lexicons } from '../../shared/words/lexicon.ts';

export type Strategy = (state: State, random: Random) => string;

export const lexicons: Lexicons = lexiconsIn([fileURLToPath(new URL('../../dist/assets/lexicons', import.meta.url))]);

export function orThrow<T>(verdict: Verdict<T>): T {
  if (!verdict.ok) throw new Error(verdict.detail);
  return verdict.value;
}

export const english = (): Lexicon => orThrow(lexicons.open('en'));

/** With no clock, so that only its cap on work stops it and every run is the same. */
export const botAt =
  (level: number): Strategy =>
  (state, random) =>
    crosswordBot.move(state, { level, random, lexicons, milliseconds: Infinity, now: () => 0 });

export const topScore: Strategy = (state) => {
  const lexicon = english();
  const [play] = bestPlays(positionOf(state), lexicon, 1).plays;
  return play ? scoredMove(state.board, play, lexicon.set).move : '-';
};

/** Plays a game through the referee, showing each strategy only what its seat may see. Gives every state. */
export function playGame(strategies: readonly Strategy[], seed: number): State[] {
  const world = { lexicons, random: seededRandom(seed), seats: strategies.length, dryRun: false };
  const botRandom = seededRandom(~seed);
  let state = crossword.start(orThrow(crossword.setUp({}, world)), strategies.length);
  const states = [state];
  while (!crossword.result(state)) {
    const text = strategies[state.turn]?.(crossword.redeal(state, [state.turn], botRandom), botRandom) ?? '-';
    state = crossword.apply(state, orThrow(crossword.judge(state, text, world)));
    states.push(state);
  }
  return states;
}
