import { html } from 'hono/html';
import type { WordScore } from '../../../shared/words/score.ts';
import type { Html } from './layout.ts';

/** The markup is short, since a list may show a hundred thousand tiles in one reply. */
export const tiles = ({ word, letters }: WordScore): Html =>
  html`<span class="tiles" role="img" aria-label="${word}: ${letters.map(({ points }) => points).join(' + ')}">${letters.map(
    ({ letter, points }) => html`<b>${letter}<sub>${points}</sub></b>`,
  )}</span>`;

/** A word letter by letter, with its bonus, its score and whether the lexicon has it. */
export function scoredWord(scored: WordScore): Html {
  const { score, bonus, valid } = scored;
  const verdict = html`<span class="tag ${valid ? 'good' : 'bad'}">${valid ? 'In' : 'Not in'} the word list</span>`;
  const extra = bonus > 0 && html`<span class="tag gold">+${bonus} for seven tiles</span>`;
  const total = html`<p class="total"><strong>${score}</strong> ${score === 1 ? 'point' : 'points'}</p>`;
  return html`<div class="word">${tiles(scored)}${total}<p class="tags">${verdict} ${extra}</p></div>`;
}
