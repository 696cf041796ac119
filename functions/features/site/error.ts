import { html } from 'hono/html';
import type { Context } from '../../platform/feature.ts';
import type { Problem } from '../../platform/http/problem.ts';
import { Reply } from '../../platform/http/reply.ts';
import { render } from './layout.ts';

export async function errorPage({ status, message, headers }: Problem, context: Context): Promise<Reply> {
  const title = status === 404 ? 'There is no such page' : 'That did not work';
  const body = html`
    <div class="column">
      <h1>${title}</h1>
      <p class="lead">${status === 404 ? 'The address may be mistyped, or out of date.' : message}</p>
      <p class="row"><a class="button primary" href="/play">Play a game</a> <a class="button" href="/">Go to the start</a></p>
    </div>`;
  const page = await render({ path: '', title, body }, context);
  return new Reply(page.body, { ...page.headers, ...headers }, status);
}
