import { html } from 'hono/html';
import type { Refusal, Verdict } from '../../../shared/verdict.ts';
import { defaultLexicon, type Lexicon } from '../../../shared/words/lexicon.ts';
import { TILE_SET_NAMES, tileSet } from '../../../shared/words/tiles.ts';
import type { Runtime } from '../../platform/runtime.ts';
import type { Fields, Html } from './layout.ts';

/** The lexicon that a form chose, opened for the tiles that it chose. */
export function lexiconFor(fields: Fields, { lexicons }: Runtime): Verdict<Lexicon> {
  const tiles = fields.tiles || 'en';
  return lexicons.open(fields.lexicon || defaultLexicon(lexicons, tiles), tiles);
}

export const fault = ({ detail }: Refusal): Html => html`<p class="fault" role="alert">${detail}</p>`;

const option = (value: string, label: string, chosen: string | undefined): Html =>
  html`<option value="${value}" ${value === chosen ? 'selected' : ''}>${label}</option>`;

export const spellingFields = ({ tiles, lexicon }: Fields, { lexicons }: Runtime): Html => html`
  <div class="fields">
    <label>Tiles
      <select name="tiles">${TILE_SET_NAMES.map((name) => option(name, tileSet(name).language, tiles))}</select>
    </label>
    <label>Word list
      <select name="lexicon">
        ${option('', 'Default', lexicon)}${lexicons.names.map((name) => option(name, name, lexicon))}
      </select>
    </label>
  </div>`;
