import { html } from 'hono/html';
import { excerpt } from '../../../shared/text.ts';
import { scoreWord } from '../../../shared/words/score.ts';
import type { Runtime } from '../../platform/runtime.ts';
import { fault, lexiconFor, spellingFields } from './form.ts';
import { type Fields, type Html, pageHandler } from './layout.ts';
import { scoredWord } from './word.ts';

const LONGEST_ECHO = 200;

function result(word: string, fields: Fields, runtime: Runtime): Html {
  const lexicon = lexiconFor(fields, runtime);
  if (!lexicon.ok) return fault(lexicon);
  const scored = scoreWord(word, { tiles: lexicon.value.set.name, lexicon: lexicon.value });
  if (!scored.ok) return fault(scored);
  return html`<section class="card showcase" aria-label="Score">${scoredWord(scored.value)}</section>`;
}

export const scorePage = pageHandler((fields, runtime) => ({
  path: '/score',
  title: 'Score a word',
  body: html`
    <div class="column">
      <h1>Score a word</h1>
      <p class="lead">Each letter has its points, a blank (<code>?</code>) has none, and seven tiles earn 50 more.</p>
      ${fields.word !== undefined && result(fields.word, fields, runtime)}
      <form class="card stack" method="post" action="/score">
        <label>Word
          <input class="letters" type="text" name="word" value="${excerpt(fields.word ?? '', LONGEST_ECHO)}"
            required autocomplete="off" spellcheck="false">
        </label>
        ${spellingFields(fields, runtime)}
        <button class="primary">Score it</button>
      </form>
    </div>`,
}));
