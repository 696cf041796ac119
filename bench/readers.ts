// Each reader of users' files gets inputs made to slow it down, at its size limit and at a tenth of that.
import { LIMITS } from '../shared/limits.ts';
import { Bed } from './backend/bed.ts';
import { HOSTILE_CHESS_INPUTS } from './chess/hostile-inputs.ts';
import { HOSTILE_GCG } from './crossword/hostile-inputs.ts';
import { rounded } from './statistics.ts';
import { HOSTILE_TRF } from './tournament/hostile-inputs.ts';
import { HOSTILE_WORD_LISTS } from './words/hostile-inputs.ts';

const TRIES = 3;
/** Times this short say little about growth. */
const NOISE_MS = 20;
/** Some inputs run a little over the size that they are asked for. */
const SLACK_BYTES = 20_000;

const FORMS: Record<string, (bytes: number) => string> = {
  'field names': (bytes) => Array.from({ length: bytes / 8 }, (_, index) => `${1e5 + index}=&`).join(''),
  escapes: (bytes) => `word=${'%C3'.repeat(bytes / 3)}`,
};

const FILE = { type: 'application/octet-stream', bytes: LIMITS.fileBytes };
const READERS = {
  '/v1/replays/chess': { ...FILE, inputs: HOSTILE_CHESS_INPUTS },
  '/v1/replays/crossword': { ...FILE, inputs: HOSTILE_GCG },
  '/v1/pairings': { ...FILE, inputs: HOSTILE_TRF },
  '/v1/scores': { ...FILE, inputs: HOSTILE_WORD_LISTS },
  '/score': { type: 'application/x-www-form-urlencoded', bytes: LIMITS.formBytes, inputs: FORMS },
};

async function quickest(bed: Bed, url: string, type: string, text: string): Promise<number> {
  const request = { method: 'POST', url, headers: { 'content-type': type }, body: Buffer.from(text) };
  const times: number[] = [];
  for (let tries = 0; tries < TRIES; tries++) {
    const { status } = await bed.serve(request);
    if (status >= 500 || bed.invocations.length === 0) throw new Error(`${url} answered ${status}`);
    times.push(...bed.invocations.splice(0).map(({ ms }) => ms));
  }
  return Math.min(...times);
}

/** For each reader, its slowest input, and the one whose time grew most. Linear growth is 10. */
export async function readers(): Promise<object> {
  const bed = await Bed.start();
  const worst: Record<string, object> = {};
  for (const [url, { type, bytes, inputs }] of Object.entries(READERS)) {
    const results: { input: string; ms: number; growth: number }[] = [];
    for (const [input, make] of Object.entries(inputs)) {
      const tenth = await quickest(bed, url, type, make((bytes - SLACK_BYTES) / 10));
      const full = await quickest(bed, url, type, make(bytes - SLACK_BYTES));
      results.push({ input, ms: rounded(full), growth: full < NOISE_MS ? 0 : rounded(full / tenth) });
    }
    const most = (of: 'ms' | 'growth') => results.toSorted((one, other) => other[of] - one[of])[0];
    worst[url] = { slowest: most('ms'), steepest: most('growth') };
  }
  await bed.close();
  return worst;
}
