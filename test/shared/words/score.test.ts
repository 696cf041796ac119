import { describe, expect, test } from 'vitest';
import { rankWords, scoreWord, TILE_SET_NAMES, tileSet } from '../../../shared/words/index.ts';
import { pointsOf } from '../../../shared/words/tiles.ts';
import { readWords } from '../../../shared/words/word-list.ts';
import { accepted, bundled, refusal } from './fixtures.ts';

test('each tile set has its number of tiles, points and letters', () => {
  const totals = TILE_SET_NAMES.map(tileSet).map(
    (set) => `${set.name} ${set.bag.length} ${pointsOf(set.bag, set)} ${set.letters.length}`,
  );
  expect(totals).toEqual([
    'en 100 187 26',
    'fr 102 197 26',
    'es 100 192 28',
    'de 102 202 29',
    'nl 102 230 26',
    'pl 100 190 32',
    'ca 100 189 26',
    'no 100 202 26',
    'sv 100 194 27',
  ]);
});

describe('a word', () => {
  test.each([
    ['dog', 'en', 'DOG', 5],
    ['ACADEMY', 'en', 'ACADEMY', 65],
    ['zzzzzzz', 'en', 'ZZZZZZZ', 120],
    ['quizzing', 'en', 'QUIZZING', 36],
    [' café ', 'en', 'CAFE', 9],
    ['cafe\u0301', 'en', 'CAFE', 9],
    ['jukebo?', 'en', 'JUKEBO?', 69],
    ['z\u0307ółw', 'pl', 'ŻÓŁW', 14],
    ['chorro', 'es', 'CHORRO', 15],
    ['[ch]añar', 'es', 'CHAÑAR', 16],
    ['cœur', 'fr', 'COEUR', 7],
    ['füße', 'de', 'FÜSSE', 13],
    ['coŀla', 'ca', 'COL·LA', 14],
  ])('%s in %s is %s, worth %i', (typed, tiles, word, score) => {
    expect(accepted(scoreWord(typed, { tiles }))).toMatchObject({ word, score });
  });

  test('is broken down letter by letter, and checked only if there is a lexicon', () => {
    const letters = [
      { letter: 'Q', points: 10 },
      { letter: 'I', points: 1 },
    ];
    expect(accepted(scoreWord('qi'))).toStrictEqual({ word: 'QI', score: 11, bonus: 0, letters });
    const lexicon = accepted(bundled.open('en'));
    expect(['qi', 'kb'].map((word) => accepted(scoreWord(word, { lexicon })).valid)).toEqual([true, false]);
  });

  test.each([
    ['r2d2', 'en', /"2" in "r2d2"/],
    ['quiz', 'pl', /"q" in "quiz" is no Polish tile/],
    ['ice cream', 'en', /space/],
    ['a\0b', 'en', /U\+0000/],
    ['ok👍', 'en', /"👍"/],
    ['', 'en', /at least one/],
    ['a'.repeat(22), 'en', /more than 21/],
  ])('%j is refused in %s', (word, tiles, detail) => {
    expect(scoreWord(word, { tiles })).toMatchObject(refusal('invalid-word', detail));
  });

  test('needs a known tile set', () => {
    expect(scoreWord('dog', { tiles: 'constructor' })).toMatchObject(refusal('invalid-request', /tiles/));
  });
});

describe('a ranking', () => {
  test.each([
    ['goat dog', undefined, [2, 1]],
    ['cat dog', undefined, [1, 2]],
    ['a quiz', 'seven-letters', [2, 1]],
    ['qqqqqj aaaaaad', 'seven-letters', [2, 1]],
    ['aaaaaad qqqqqj', 'shortest', [2, 1]],
    ['academy at ax ta', 'shortest', [4, 2, 1, 3]],
  ] as const)('of %s by %s is %j', (words, prefer, ranks) => {
    const { scores, best } = accepted(rankWords(words.split(' '), { prefer }));
    expect(scores.map(({ rank }) => rank)).toEqual(ranks);
    expect(best.rank).toBe(1);
  });

  test('refuses no words, too many, and a bad one', () => {
    expect(rankWords([])).toMatchObject(refusal('invalid-request', /words/));
    expect(rankWords(Array(5001).fill('cat'))).toMatchObject(refusal('too-large', /5,000/));
    expect(rankWords(['cat', 'd*g'])).toMatchObject(refusal('invalid-word', /d\*g/));
  });
});

describe('a list of words', () => {
  test.each([
    '\ufeffdog\r\n\r\ncafé\r\nquiz\r\n',
    ' dog,  café; quiz ',
    'sep=,\r\n"dog",,\r\n"café",,\r\n,,\r\n"quiz",,\r\n',
    "“dog”\u00a0'café' ‘quiz’",
    Buffer.from('dog\tcafé\tquiz', 'latin1'),
    Buffer.from('\ufeffdog\r\ncafé\r\nquiz', 'utf16le'),
  ])('reads the same in form %#', (file) => {
    expect(accepted(readWords(file))).toEqual(['dog', 'café', 'quiz']);
  });

  test('is refused past its limit', () => {
    expect(accepted(readWords('a '.repeat(5000)))).toHaveLength(5000);
    expect(readWords('a '.repeat(2_000_000))).toMatchObject(refusal('too-large', /5,000/));
  });
});
