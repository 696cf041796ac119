import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import * as z from 'zod';
import { Client } from '../../client/sdk/index.ts';
import fourInARow from '../../examples/four-in-a-row.ts';
import { createApp } from '../../infra/app.ts';
import { bundleFunction } from '../../infra/bundle.ts';
import { startLocal } from '../../infra/local/index.ts';
import { useGameFiles, webBoardsOf } from '../support/game-files.ts';

const gameFile = useGameFiles();
/** It would fail on the server, which has no document. */
const BOARD = "document.title = 'browser-only'; export default (element) => element.append('é');";

async function host(games) {
  const { url, close } = await startLocal({ games });
  onTestFinished(close);
  return url;
}

test('a board is served for good by its digest, with nothing of the rules', async () => {
  const url = await host([gameFile('drawn', BOARD), 'examples/four-in-a-row.ts']);
  const addresses = await webBoardsOf(url);
  expect(Object.keys(addresses)).toEqual(['drawn']);
  const reply = await fetch(url + addresses.drawn);
  expect(reply.headers.get('content-type')).toMatch(/^text\/javascript/);
  expect(reply.headers.get('cache-control')).toContain('immutable');
  const script = await reply.text();
  expect(script).toContain('browser-only');
  expect(script).not.toMatch(/server-only|column-full/);
  expect((await fetch(`${url}/static/four-in-a-row.web-board.js`)).status).toBe(404);
});

test('its address changes only with the board, and an old address still gives the present one', async () => {
  const { drawn: first } = await webBoardsOf(await host([gameFile('drawn', BOARD)]));
  expect(await webBoardsOf(await host([gameFile('drawn', BOARD)]))).toEqual({ drawn: first });
  const url = await host([gameFile('drawn', BOARD.replace('browser-only', 'redrawn'))]);
  expect((await webBoardsOf(url)).drawn).not.toBe(first);
  const reply = await fetch(url + first);
  expect([reply.headers.get('cache-control'), await reply.text()]).toEqual([
    'no-cache',
    expect.stringContaining('redrawn'),
  ]);
});

test("of a function's files, only an asset of the tools function holds the board", () => {
  const file = gameFile('drawn', BOARD);
  const holders = ['games', 'tools'].flatMap((name) => {
    const folder = join(dirname(file), name);
    bundleFunction(name, { games: { drawn: file } }, folder);
    return readdirSync(folder, { recursive: true })
      .filter((each) => /js$/.test(each) && readFileSync(join(folder, each), 'utf8').includes('browser-only'))
      .map((each) => join(name, each));
  });
  expect(holders).toEqual([join('tools/assets/web/drawn.web-board.js')]);
});

test.each([
  [
    'needs Node',
    "import { readFileSync } from 'node:fs'; export default () => readFileSync('x');",
    /resolve "node:fs"/,
  ],
  ['is mistyped', 'export default (', /web-board\.js:1:16/],
  ['has no default export', 'export const draw = () => {};', /No matching export .* "default"/],
  ['is too large', `export default () => '${'x'.repeat(2_000_000)}';`, /more than 2 MB/],
])('a board that %s is refused by both hosts', async (_, board, cause) => {
  const file = gameFile('faulty', board);
  const message = new RegExp(`faulty.web-board.js cannot be bundled for a browser.*${cause.source}`, 's');
  await expect(startLocal({ games: [file] })).rejects.toThrow(message);
  expect(() => createApp({ outdir: join(dirname(file), 'out'), context: { games: file } })).toThrow(message);
});

test('the catalog gives what a form needs, even beside a schema that JSON Schema cannot hold', async () => {
  const options = z.object({ rows: z.int().min(4).default(6) });
  const clashing = z.object({ one: z.int().meta({ id: 'Twin' }), other: z.string().meta({ id: 'Twin' }) });
  const url = await host([
    { ...fourInARow, kind: 'sized', seats: { min: 2, max: Number.POSITIVE_INFINITY }, schemas: { options } },
    { ...fourInARow, kind: 'clashing', schemas: { options: clashing } },
  ]);
  const offers = Object.fromEntries((await new Client({ url }).catalog()).games.map((each) => [each.kind, each]));
  expect(offers.sized).toMatchObject({ seats: { max: 16 }, picture: false, secrets: false });
  expect(offers.sized.optionsSchema.properties).toMatchObject({ rows: { type: 'integer', minimum: 4, default: 6 } });
  expect(offers.clashing.optionsSchema).toEqual({});
  expect(offers.crossword).toMatchObject({ picture: true, secrets: true });
});

test('the example and its board come to under 120 lines', () => {
  const source = ['ts', 'web-board.ts'].map((ending) => readFileSync(`examples/sealed-bids.${ending}`, 'utf8'));
  expect(source.join('').split('\n').length).toBeLessThan(120);
});
