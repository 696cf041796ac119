import { html } from 'hono/html';
import { excerpt, withCommas } from '../../../shared/text.ts';
import { refuse } from '../../../shared/verdict.ts';
import { PREFERENCES, type Preference, type RankedScore, rank } from '../../../shared/words/rank.ts';
import { scoreWord } from '../../../shared/words/score.ts';
import { readWords } from '../../../shared/words/word-list.ts';
import type { Runtime } from '../../platform/runtime.ts';
import { fault, lexiconFor, spellingFields } from './form.ts';
import { type Fields, type Html, type Page, pageHandler } from './layout.ts';
import { scoredWord } from './word.ts';

/** Room for the longest list allowed. */
const MOST_CHARACTERS = 150_000;
/** These two keep the page small whatever is sent, so that it need not be throttled hard. */
const MOST_IN_FULL = 100;
const MOST_SENT_BACK = 10_000;

const CHOICES: Record<Preference, readonly [label: string, hint: string]> = {
  'seven-letters': ['Highest score', 'On a tie, a word of seven tiles, then the shortest'],
  shortest: ['Fewest tiles', 'On a tie, the highest score'],
};

const preferenceIn = ({ prefer }: Fields): Preference => PREFERENCES.find((each) => each === prefer) ?? 'seven-letters';

/** Why a word that equals the one above it, by what the ranking goes by first, comes after it. */
function tieBreak(word: RankedScore, above: RankedScore | undefined, prefer: Preference): string | undefined {
  if (!above) return undefined;
  const [isScoreTied, isLengthTied] = [word.score === above.score, word.letters.length === above.letters.length];
  if (isScoreTied && isLengthTied) return `The same score and length as ${above.word}, which comes first in the list.`;
  if (prefer === 'shortest') return isLengthTied ? `As short as ${above.word}, which scores more.` : undefined;
  const advantage = above.bonus > word.bonus ? 'uses seven tiles' : 'has fewer tiles';
  return isScoreTied ? `The same score as ${above.word}, which ${advantage}.` : undefined;
}

function ranking(ranked: readonly RankedScore[], prefer: Preference): Html {
  const best = ranked.slice(0, MOST_IN_FULL).map((word, index) => {
    const tie = tieBreak(word, ranked[index - 1], prefer);
    return index === 0
      ? html`<li class="winner"><p class="eyebrow">Winner</p>${scoredWord(word)}</li>`
      : html`<li>${scoredWord(word)}${tie && html`<p class="tie">${tie}</p>`}</li>`;
  });
  const rest = ranked.slice(MOST_IN_FULL).map(({ word, score }) => html`<li>${word} <b>${score}</b></li>`);
  return html`
    <ol class="card ranking" aria-label="Best first">${best}</ol>
    ${rest.length > 0 && html`<section class="card stack"><h2>The rest, in order</h2><ol class="found">${rest}</ol></section>`}`;
}

function refusals(refused: readonly Html[]): Html {
  const more = refused.length - MOST_IN_FULL;
  return html`<ul class="stack" aria-label="Not scored">${refused.slice(0, MOST_IN_FULL)}
    ${more > 0 && html`<li class="fault">${withCommas(more)} more could not be scored</li>`}</ul>`;
}

function result(text: string, fields: Fields, runtime: Runtime): Html {
  if (text.length > MOST_CHARACTERS) {
    return fault(refuse('too-large', `A list may have at most ${withCommas(MOST_CHARACTERS)} characters`));
  }
  const lexicon = lexiconFor(fields, runtime);
  if (!lexicon.ok) return fault(lexicon);
  const words = readWords(text, { header: fields.header !== undefined });
  if (!words.ok) return fault(words);
  if (words.value.length === 0) return fault(refuse('invalid-request', 'Type at least one word'));

  const spelling = { tiles: lexicon.value.set.name, lexicon: lexicon.value };
  const verdicts = words.value.map((word) => ({ word, verdict: scoreWord(word, spelling) }));
  const scores = verdicts.flatMap(({ verdict }) => (verdict.ok ? [verdict.value] : []));
  const ranked = rank(scores, preferenceIn(fields)).sort((one, other) => one.rank - other.rank);
  const refused = verdicts.flatMap(({ word, verdict }) =>
    verdict.ok ? [] : [html`<li class="fault"><code>${excerpt(word)}</code> ${verdict.detail}</li>`],
  );
  return html`${refused.length > 0 && refusals(refused)}${ranked.length > 0 && ranking(ranked, preferenceIn(fields))}`;
}

const choice = (value: Preference, chosen: Preference): Html => html`
  <label class="choice">
    <input type="radio" name="prefer" value="${value}" ${value === chosen ? 'checked' : ''}>
    <span>${CHOICES[value][0]} <small>${CHOICES[value][1]}</small></span>
  </label>`;

const wordsField = ({ words = '' }: Fields): Html => html`
  <label>Words
    <textarea name="words" rows="5" required spellcheck="false">${words.length <= MOST_SENT_BACK && words}</textarea>
    ${words.length > MOST_SENT_BACK && html`<small>Your list is too long to show here. Go back to edit it.</small>`}
  </label>`;

const form = (fields: Fields, runtime: Runtime): Html => html`
  <form class="card stack" method="post" action="/score/many">
    ${wordsField(fields)}
    <label class="choice">
      <input type="checkbox" name="header" ${fields.header === undefined ? '' : 'checked'}>
      <span>Skip the first row <small>It is a header, as in a spreadsheet</small></span>
    </label>
    <fieldset>
      <legend>The winner has the</legend>
      <div class="fields">${PREFERENCES.map((value) => choice(value, preferenceIn(fields)))}</div>
    </fieldset>
    ${spellingFields(fields, runtime)}
    <button class="primary">Rank them</button>
  </form>`;

const closed = html`<p class="fault">This deployment keeps ranking for its admin key.</p>`;

const page = (fields: Fields, runtime: Runtime): Page => ({
  path: '/score/many',
  title: 'Rank words',
  body: html`
    <div class="column">
      <h1>Rank words</h1>
      <p class="lead">Type or paste a list, with spaces, commas or new lines between the words.</p>
      ${runtime.settings.HEAVY_TOOLS === 'admin' ? closed : form(fields, runtime)}
      ${fields.words !== undefined && result(fields.words, fields, runtime)}
    </div>`,
});

export const rankPage = pageHandler(page);

/** A link cannot rank, since it would slip past the operator's keeping that for the admin key. */
export const rankForm = pageHandler((fields, runtime) => page({ ...fields, words: undefined }, runtime));
