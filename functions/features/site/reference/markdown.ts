// The little Markdown that descriptions use. An operator's game writes some of them, so all else stays text.
import { html } from 'hono/html';
import type { Html } from '../layout.ts';

const MARKUP = /(`[^`]+`|\*\*[^*]+\*\*|\[[^\]]+\]\(#\w+\))/;

function marked(text: string): Html {
  if (text.startsWith('`')) return html`<code>${text.slice(1, -1)}</code>`;
  if (text.startsWith('*')) return html`<b>${text.slice(2, -2)}</b>`;
  const [label, anchor] = text.slice(1, -1).split('](');
  return html`<a href="${anchor}">${label}</a>`;
}

/** Splitting on a group leaves the markup at the odd places. */
export const inline = (text: string): Html =>
  html`${text.split(MARKUP).map((part, index) => (index % 2 ? marked(part) : part))}`;

export const paragraphs = (text: string | undefined): Html[] =>
  text?.split('\n\n').map((each) => html`<p>${inline(each)}</p>`) ?? [];
