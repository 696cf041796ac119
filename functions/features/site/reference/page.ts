import { html } from 'hono/html';
import type { Html, Page } from '../layout.ts';
import { type Content, type Entry, entriesOf, needsToken, type OpenApi, type Parameter } from './document.ts';
import { curlExample } from './example.ts';
import { paragraphs } from './markdown.ts';
import { type Field, fieldList, outline } from './schema.ts';

const asField = ({ name, schema, required, description, in: place }: Parameter): Field => ({
  name,
  schema,
  note: `${required ? '' : 'optional, '}in the ${place}${description ? `. ${description}` : ''}`,
});

const contents = (content: Content = {}): Html[] =>
  Object.entries(content).map(([type, { schema }]) =>
    schema ? outline(schema) : html`<p>Raw <code>${type}</code></p>`,
  );

function sample(content: Content = {}): Html | undefined {
  const example = content['application/json']?.example;
  return example === undefined
    ? undefined
    : html`<p><small>For example <code>${JSON.stringify(example)}</code></small></p>`;
}

function tokenTag(entry: Entry): Html | false {
  if (needsToken(entry)) return html`<span class="tag gold">Needs a token</span>`;
  return entry.security.length > 0 && html`<span class="tag">May take a token</span>`;
}

function route(entry: Entry): Html {
  const { operationId, method, path, summary, parameters, requestBody, responses } = entry;
  const replies = Object.entries(responses).map(
    ([status, { description, content }]) =>
      html`<h4>${status === 'default' ? 'Refusal' : `Reply ${status}`}</h4>
        ${!['Success', 'A refusal'].includes(description) && paragraphs(description)}${contents(content)}${sample(content)}`,
  );
  return html`
    <article class="card route" id="${operationId}">
      <header>
        <h3>${summary}</h3>
        <p class="row"><code><b>${method}</b> ${path}</code> ${tokenTag(entry)}</p>
      </header>
      ${paragraphs(entry.description)}
      <pre>${curlExample(entry)}</pre>
      <div>
        ${parameters.length > 0 && html`<h4>Parameters</h4>${fieldList(parameters.map(asField))}`}
        ${requestBody && html`<h4>Body</h4>${contents(requestBody.content)}`}
        ${replies}
      </div>
    </article>`;
}

const index = (title: string, links: readonly (readonly [id: string, label: Html | string])[]): Html => html`
  <details>
    <summary>${title}</summary>
    <ul>${links.map(([id, label]) => html`<li><a href="#${id}">${label}</a></li>`)}</ul>
  </details>`;

const routeLink = ({ operationId, method, path }: Entry): [string, Html] => [
  operationId,
  html`<b>${method}</b> ${path.replace('/v1', '')}`,
];

export function pageFor(document: OpenApi): Page {
  const entries = entriesOf(document);
  const groups = document.tags.map(({ name: tag, description }) => ({
    tag,
    description,
    routes: entries.filter(({ tags }) => tags.includes(tag)),
  }));
  const schemas = Object.entries(document.components.schemas);
  const body = html`
    <div class="reference">
      <header class="stack">
        <h1>API reference</h1>
        <p class="lead">${document.info.description}</p>
        <p>This is version ${document.info.version}, drawn from <a href="/openapi.json">openapi.json</a>. In the
          examples, <code>$URL</code> is this site's address, <code>$TOKEN</code> comes from
          <a href="#createPlayer">signing up</a> and <code>$GAME</code> from <a href="#createGame">creating a game</a>.</p>
      </header>
      <nav aria-label="Routes and schemas">
        ${groups.map(({ tag, routes }) => index(tag, routes.map(routeLink)))}
        ${index(
          'Schemas',
          schemas.map(([name]) => [name, name]),
        )}
      </nav>
      <div class="stack">
        ${groups.map(({ tag, description, routes }) => html`<h2>${tag}</h2>${paragraphs(description)}${routes.map(route)}`)}
        <h2>Schemas</h2>
        ${schemas.map(([name, schema]) => html`<article class="card route" id="${name}"><h3>${name}</h3>${paragraphs(schema.description)}${outline(schema)}</article>`)}
      </div>
    </div>`;
  return { path: '/docs', title: 'API reference', body };
}
