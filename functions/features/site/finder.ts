import { html } from 'hono/html';
import { withCommas } from '../../../shared/text.ts';
import { type FoundWord, findWords } from '../../../shared/words/finder.ts';
import type { Runtime } from '../../platform/runtime.ts';
import { fault, lexiconFor, spellingFields } from './form.ts';
import { type Fields, type Html, pageHandler } from './layout.ts';

const MOST_SHOWN = 300;

function heading(count: number): string {
  if (count === 0) return 'No word fits';
  if (count === 1) return 'One word';
  return count > MOST_SHOWN ? `The best ${MOST_SHOWN} of ${withCommas(count)} words` : `${count} words, best first`;
}

/** A letter that a blank stands for is in lower case, as in a move, and underlined. */
const found = ({ word, score, blanks, tiles = [...word] }: FoundWord): Html =>
  html`<li><span>${tiles.map((tile, index) => (blanks.includes(index) ? html`<u>${tile.toLowerCase()}</u>` : tile))}</span> <b>${score}</b></li>`;

function result(rack: string, fields: Fields, runtime: Runtime): Html {
  const lexicon = lexiconFor(fields, runtime);
  if (!lexicon.ok) return fault(lexicon);
  const words = findWords({ rack, pattern: fields.pattern }, lexicon.value);
  if (!words.ok) return fault(words);
  const shown = words.value.slice(0, MOST_SHOWN);
  const hasBlank = shown.some(({ blanks }) => blanks.length > 0);
  return html`
    <section class="card stack">
      <h2>${heading(words.value.length)}</h2>
      ${hasBlank && html`<p><small>A <u>small, underlined</u> letter is a blank, and scores nothing.</small></p>`}
      ${shown.length > 0 && html`<ol class="found">${shown.map(found)}</ol>`}
    </section>`;
}

export const finderPage = pageHandler((fields, runtime) => ({
  path: '/words',
  title: 'Find words',
  body: html`
    <div class="column">
      <h1>Find words</h1>
      <p class="lead">Every word that a rack can make, with what it scores.</p>
      <form class="card stack" method="get" action="/words">
        <div class="fields">
          <label>Rack
            <input class="letters" type="text" name="rack" value="${fields.rack}" placeholder="AEINRS?"
              required autocomplete="off" spellcheck="false">
            <small>A question mark is a blank.</small>
          </label>
          <label>Pattern, if any
            <input class="letters" type="text" name="pattern" value="${fields.pattern}" placeholder="...G"
              autocomplete="off" spellcheck="false">
            <small>A dot is one of your tiles; a letter is on the board.</small>
          </label>
        </div>
        ${spellingFields(fields, runtime)}
        <button class="primary">Find words</button>
      </form>
      ${fields.rack !== undefined && result(fields.rack, fields, runtime)}
    </div>`,
}));
