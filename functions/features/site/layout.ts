import { html } from 'hono/html';
import type { Context } from '../../platform/feature.ts';
import { content, type Reply } from '../../platform/http/reply.ts';
import { type Handler, handler } from '../../platform/http/route.ts';
import type { Settings } from '../../platform/runtime.ts';
import { addressOf, anyQuery } from './files.ts';

export type Html = ReturnType<typeof html>;

/** What a form sent, or a link. */
export type Fields = Readonly<Record<string, string | undefined>>;

export interface Page {
  readonly path: string;
  readonly title: string;
  readonly body: Html;
  /** Files of its own, by name. */
  readonly styles?: string;
  readonly script?: string;
  /** Addresses at other origins that its script may call. */
  readonly connectsTo?: readonly (string | undefined)[];
}

/** A form is asked only for these, however many it has. */
const FIELD_NAMES = ['word', 'words', 'prefer', 'header', 'rack', 'pattern', 'tiles', 'lexicon'];

const SECTIONS = [
  { path: '/play', label: 'Play' },
  { path: '/score', label: 'Score' },
  { path: '/score/many', label: 'Rank', heavy: true },
  { path: '/words', label: 'Find', heavy: true },
  { path: '/docs', label: 'API' },
];

/** A browser's form cannot send the admin key, so what is kept for that key is not offered. */
export const onOffer = <Item extends { path: string; heavy?: boolean }>(
  items: readonly Item[],
  settings: Settings,
): Item[] => items.filter(({ heavy }) => !heavy || settings.HEAVY_TOOLS !== 'admin');

const originsOf = (addresses: readonly (string | undefined)[]): string[] =>
  addresses.flatMap((address) => (address ? [new URL(address).origin] : []));

const policy = ({ SOCKET_URL }: Settings, { connectsTo = [] }: Page): string =>
  [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    ["connect-src 'self'", ...originsOf([SOCKET_URL, ...connectsTo])].join(' '),
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ].join('; ');

const navigation = (current: string, settings: Settings): Html[] =>
  onOffer(SECTIONS, settings).map(
    ({ path, label }) => html`<a href="${path}" aria-current="${path === current ? 'page' : 'false'}">${label}</a>`,
  );

export async function render(page: Page, context: Context): Promise<Reply> {
  const { path, title, body, styles, script } = page;
  const { settings } = context;
  const whole = await html`<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="color-scheme" content="light dark">
    <title>${title} · yourmove</title>
    <link rel="icon" href="${addressOf(context, 'icon.svg')}">
    <link rel="stylesheet" href="${addressOf(context, 'site.css')}">
    ${styles && html`<link rel="stylesheet" href="${addressOf(context, styles)}">`}
    ${script && html`<script type="module" src="${addressOf(context, script)}"></script>`}
  </head>
  <body>
    <header class="masthead">
      <a class="brand" href="/"><img src="${addressOf(context, 'icon.svg')}" alt=""><span>your<em>move</em></span></a>
      <nav aria-label="Site">${navigation(path, settings)}</nav>
    </header>
    <main>${body}</main>
  </body>
</html>`;
  const headers = {
    'content-security-policy': policy(settings, page),
    'referrer-policy': 'no-referrer',
    'cache-control': 'no-cache',
  };
  return content('text/html', String(whole), { headers });
}

/** Serves a page, which is the same whether its form came as a query or as a body. */
export const pageHandler = (page: (fields: Fields, context: Context) => Page | Promise<Page>): Handler<Context> =>
  handler({ query: anyQuery }, async ({ query, file }, context: Context) => {
    const form = new URLSearchParams(file.toString());
    const fields = Object.fromEntries(FIELD_NAMES.map((name) => [name, form.get(name) ?? query[name]]));
    return render(await page(fields, context), context);
  });
