import { afterAll, describe, expect, test } from 'vitest';
import { LIMITS } from '../../../../shared/limits.ts';
import { startRig } from '../../../support/rig.ts';

const rig = await startRig();
afterAll(rig.close);

const get = async (path: string): Promise<string> => (await rig.request('GET', path)).text;

async function post(path: string, fields: Record<string, string>): Promise<string> {
  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  const reply = await rig.request('POST', path, { headers, body: String(new URLSearchParams(fields)) });
  expect([reply.status, reply.headers.get('content-type')]).toEqual([200, 'text/html; charset=utf-8']);
  return reply.text;
}

const visible = (page: string): string => page.replace(/<[^>]+>/g, ' ').replace(/\s+/g, ' ');
const wordsOn = (page: string): string[] =>
  [...page.matchAll(/role="img" aria-label="([^:]+):/g)].map(([, word]) => word!);

describe('the score page', () => {
  test('shows a word letter by letter, with its bonus', async () => {
    expect(visible(await post('/score', { word: 'academy' }))).toContain(
      'A 1 C 3 A 1 D 2 E 1 M 3 Y 4 65 points In the word list +50 for seven tiles',
    );
  });

  test('is the same by GET and by POST, whatever else the link carries', async () => {
    expect(await get('/score?word=caf%C3%A9&utm_source=chat')).toBe(await post('/score', { word: 'café' }));
  });

  test('scores what is no word, and says that it is none', async () => {
    expect(visible(await get('/score?word=zqz'))).toContain('30 points Not in the word list');
  });

  test('uses and keeps the chosen tiles', async () => {
    const page = await post('/score', { word: 'źle', tiles: 'pl', lexicon: '' });
    expect(visible(page)).toContain('12 points');
    expect(page).toContain('<option value="pl" selected>');
  });

  test.each([
    [{ word: 'r2d2' }, 'is no English tile'],
    [{ word: ' ' }, 'at least one letter'],
    [{ word: 'a'.repeat(1_000_000) }, 'more than 21 tiles'],
    [{ word: 'dog', tiles: 'xx' }, 'tiles must be one of'],
    [{ word: 'dog', lexicon: 'xx' }, 'There is no lexicon'],
  ])('explains refusal %# on the page', async (fields, reason) => {
    expect(await post('/score', fields)).toMatch(new RegExp(`role="alert">[^<]*${reason}`));
  });
});

describe('the list page', () => {
  test.each([
    ['seven-letters', ['JUKEBOX', 'ZAX', 'AT']],
    ['shortest', ['AT', 'ZAX', 'JUKEBOX']],
  ])('ranks by %s, and marks one winner', async (prefer, order) => {
    const page = await post('/score/many', { words: 'zax, jukebox\r\nat', prefer });
    expect(wordsOn(page)).toEqual(order);
    expect(wordsOn(/<li class="winner">.*?<\/li>/s.exec(page)![0])).toEqual([order[0]]);
    expect(page.match(/class="winner"/g)).toHaveLength(1);
    expect(page).toContain(`value="${prefer}" checked`);
  });

  test('puts an error beside each bad word, and ranks the rest', async () => {
    const page = await post('/score/many', { words: 'r2d2 dog d*g' });
    expect(wordsOn(page)).toEqual(['DOG']);
    expect(visible(page)).toMatch(/r2d2 &quot;2&quot; in .* d\*g &quot;\*&quot; in /);
  });

  test('shows the longest list allowed, and refuses a longer one', async () => {
    const longest = `${'z'.repeat(LIMITS.tilesPerWord)}\r\n`.repeat(LIMITS.wordsPerList);
    const page = await post('/score/many', { words: longest });
    expect([wordsOn(page).length, page.match(/Z{21} <b>210</g).length]).toEqual([100, LIMITS.wordsPerList - 100]);
    expect(page.length).toBeLessThan(350_000);
    expect(await post('/score/many', { words: `${longest}a` })).toContain('at most 5,000 words');
    expect(await post('/score/many', { words: '"'.repeat(200_000) })).toContain('at most 150,000 characters');
  });

  test('has its form first, then its errors, then the ranking', async () => {
    expect(await post('/score/many', { words: 'dog r2d2' })).toMatch(/<form.*"Not scored".*"Best first"/s);
  });

  test.each([
    ['seven-letters', 'qua zit', 'The same score and length as QUA, which comes first in the list.'],
    ['seven-letters', 'goat dog', 'The same score as DOG, which has fewer tiles.'],
    ['seven-letters', 'zzzzkjba aaaaaaa', 'The same score as AAAAAAA, which uses seven tiles.'],
    ['shortest', 'dog zax', 'As short as ZAX, which scores more.'],
  ])('by %s explains the tie in %s', async (prefer, words, explanation) => {
    expect(await post('/score/many', { words, prefer })).toContain(explanation);
  });

  test('skips a header when asked', async () => {
    expect(wordsOn(await post('/score/many', { words: 'Our words\r\ndog', header: 'on' }))).toEqual(['DOG']);
  });

  test('asks for a word when given none', async () => {
    expect(await post('/score/many', { words: ' , ' })).toContain('Type at least one word');
  });

  test('ranks only by POST, the route that is throttled', async () => {
    expect(wordsOn(await get('/score/many?words=dog'))).toEqual([]);
  });
});

describe('the word finder', () => {
  test('lists what the API finds, in its order', async () => {
    const found = await rig.api.findWords({ rack: 'AEINRS?', pattern: '...G' }).all();
    expect(found.length).toBeGreaterThan(10);
    const listed = found.map(({ word, score }) => `${word} ${score}`).join(' ');
    const page = await get('/words?rack=AEINRS%3F&pattern=...G');
    expect(visible(page.replace(/<\/?u>/g, '')).toUpperCase()).toContain(listed);
  });

  test('marks the letter that a blank stands for', async () => {
    expect(await get('/words?rack=QI%3F&pattern=...')).toContain('<span>QI<u>s</u></span> <b>11</b>');
  });

  test.each([
    ['rack=AEINRS%3F%3F', /The best 300 of [\d,]+ words/],
    ['rack=vvv&pattern=', /No word fits/],
    ['rack=a1', /is no English tile/],
  ])('sums up %s', async (query, summary) => {
    expect(await get(`/words?${query}`)).toMatch(summary);
  });
});

test('what is typed into any field stays text', async () => {
  const typed = '"></textarea><marquee>';
  const fields = { word: typed, words: typed, prefer: typed, rack: typed, pattern: typed };
  for (const given of [fields, { ...fields, tiles: typed, lexicon: typed }]) {
    const finder = await get(`/words?${new URLSearchParams(given)}`);
    for (const page of [await post('/score', given), await post('/score/many', given), finder]) {
      expect(page).toContain('&lt;marquee&gt;');
      expect(page).not.toContain('<marquee');
    }
  }
});
