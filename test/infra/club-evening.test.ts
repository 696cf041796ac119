import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { synth } from '../support/synth.ts';
import { readTemplate } from '../support/template.ts';

const outdir = mkdtempSync(join(tmpdir(), 'yourmove-synth-'));
afterAll(() => rmSync(outdir, { recursive: true }));
const { routeKeyFor, throttleOf } = readTemplate(synth(outdir, { origins: 'https://club.example' }).template);

const PEOPLE = 50;
const [EVENING, ROUND, MOVE] = [2 * 3600, 600, 3];

const LISTS = ['GET /v1/players/me/games', 'GET /v1/players/me/games', 'GET /v1/games', 'GET /v1/leaderboards/chess'];
const GAME = ['GET /v1/games/1', 'GET /v1/games/1/moves', 'GET /v1/games/1/legal-moves'];

/** What each person sends, in the same second as everyone else, and every how many seconds. */
const HABITS = [
  [
    EVENING,
    [
      'GET /',
      'GET /play',
      ...Array(4).fill('GET /static/file'),
      'GET /v1/catalog',
      'POST /v1/players',
      'POST /v1/socket-tickets',
    ],
  ],
  [ROUND, [...LISTS, 'POST /v1/games', 'POST /v1/games/1/join', 'POST /v1/games/1/actions', 'GET /v1/games/1/record']],
  [ROUND, Array(10).fill('OPTIONS /v1/games/1')],
  [MOVE, GAME],
  [MOVE, ['POST /v1/games/1/moves']],
  [30, [...LISTS, 'GET /v1/players/me']],
  [60, ['GET /words', 'GET /v1/words', 'POST /score/many', 'POST /score', 'GET /v1/scores']],
];

/** The routes whose token bucket runs dry. */
function throttled(people) {
  const habits = HABITS.map(([every, requests]) => [
    every,
    requests.map((request) => routeKeyFor(...request.split(' '))),
  ]);
  const buckets = new Map(
    habits.flatMap(([, keys]) => keys).map((key) => [key, { ...throttleOf(key), tokens: throttleOf(key).burst }]),
  );
  const dry = new Set();
  for (let second = 0; second < EVENING; second++) {
    for (const key of habits.flatMap(([every, keys]) => (second % every === 0 ? keys : [])))
      buckets.get(key).tokens -= people;
    for (const [key, bucket] of buckets) {
      if (bucket.tokens < 0) dry.add(key);
      bucket.tokens = Math.min(bucket.burst, bucket.tokens + bucket.rate);
    }
  }
  return [...dry];
}

test('an evening of blitz for 50 meets no throttle at the defaults, and one for 500 does', () => {
  expect(throttled(PEOPLE)).toEqual([]);
  expect(throttled(10 * PEOPLE)).toContain('POST /v1/games/{id}/moves');
});
