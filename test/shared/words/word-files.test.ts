import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compileLexicon, lexiconsOf } from '../../../shared/words/index.ts';
import { readSource } from '../../../shared/words/lexicon-source.ts';
import { readWords } from '../../../shared/words/word-list.ts';
import { accepted, FUZZ } from './fixtures.ts';

const WORDS = ['ant', 'bee', 'cat', 'dog', 'emu', 'fox'];
const LICENCE = readFileSync('LICENSE', 'utf8');

const LAYOUTS = {
  'bare words': (word) => word,
  capitals: (word) => word.toUpperCase(),
  'a value first': (word, index) => `${120.5 - index} ${word.toUpperCase()}`,
  'a count after': (word, index) => `${word} ${900 - index}`,
  'tabbed definitions': (word) => `${word.toUpperCase()}\tan animal, of a kind [n -S]`,
  'quoted definitions': (word) => `${word},"an animal, of a kind"`,
};
const FRONT_MATTER = [
  'These words may be copied and shared freely.\n\n',
  'Club Words (2019). 6 words. Words only.\n',
  'CLUB WORD LIST\n\n',
  'Animals\n=======\n',
  'Title: Club list\nVersion 2\nCopyright (c) 2020\n',
  '6 words\n\n',
  'Words\n',
  `${LICENCE}\n`,
];

const listOf = (layout) => `${WORDS.map(layout).join('\n')}\n`;
const wordsIn = (text) => readSource(text).words.map((word) => word.toLowerCase());

/** A file with one character replaced, inserted or removed. */
const damaged = (files) =>
  fc
    .tuple(fc.constantFrom(...files), fc.nat(), fc.constantFrom('', ...'#/,;:|"\'( \t\n1.xXé\ufffd'), fc.nat(1))
    .map(
      ([file, at, character, cut]) =>
        file.slice(0, at % file.length) + character + file.slice((at % file.length) + cut),
    );

describe("a lexicon's source", () => {
  test.each(['120.5 ', '1,234 ', '-3.2e-5\t', '12% ', '120,5;', '.5 ', '7) ', '1 0.25 ', '"3",', '1 - '])(
    'may have %j before each word',
    (figure) => expect(wordsIn(listOf((word) => figure + word))).toEqual(WORDS),
  );

  test.each(Object.keys(LAYOUTS))('with %s takes no word from what stands above or below it', (name) => {
    const list = listOf(LAYOUTS[name]);
    for (const above of FRONT_MATTER.filter((text) => !(name === 'a value first' && text.startsWith('6')))) {
      expect(wordsIn(above + list), above).toEqual(WORDS);
      expect(readSource(above + list).skipped[0]).toEqual({
        line: 1,
        text: above.split('\n')[0],
        reason: 'front-matter',
      });
    }
    expect(wordsIn(`${list}\n${LICENCE}`)).toEqual(WORDS);
  });

  test.each([
    'word\ncat\ndog',
    'word,definition\ncat,a feline\ndog,a canine',
    'name,meaning\ncat,a feline\ndog,a canine',
    'token\tn\ncat\t5\ndog\t4',
    '```csv\nword,count\ncat,5\ndog,4\n```',
    'rank,word,count\n1,cat,5\n2,dog,4',
    'Art;Wort\nTier;cat\n"Tier; Haustier";dog',
    'Club list\n\nword,notes\ncat,a pet\ndog,',
  ])('is read below its header, from the column that it names: %j', (text) => {
    expect(wordsIn(text)).toEqual(['cat', 'dog']);
  });

  test.each([
    ['word\nwork\nworld', 'word work world'],
    ['word,a unit of speech\ncat,a feline', 'word cat'],
    ['Aaron\nAbel\n\ncat\ndog\nemu\n\nZen', 'aaron abel cat dog emu zen'],
    ['Cat\ndog\nemu\nfox', 'cat dog emu fox'],
    ['CAT a pet\nDOG\nEMU', 'cat dog emu'],
    ['cat\n\ndog\n\nemu', 'cat dog emu'],
    ['cat a pet\ndog a friend\nemu a bird', 'cat dog emu'],
  ])('keeps a first or last line that belongs: %j', (text, words) => {
    expect(wordsIn(text).join(' ')).toBe(words);
  });

  test('may be joined from lists of different layouts', () => {
    const text = listOf(LAYOUTS['a value first']).repeat(5) + listOf(LAYOUTS['bare words']).repeat(10);
    expect(wordsIn(text)).toEqual(Array(15).fill(WORDS).flat());
  });

  test('with one character damaged loses no word without saying so', () => {
    const files = Object.values(LAYOUTS).flatMap((layout) =>
      ['', '# Club\n', 'Club word list\n\n'].map((above) => above + listOf(layout)),
    );
    const property = fc.property(damaged([...files, '6\nant/S\nbee/S\ncat/SM\ndog\nemu\nfox/S\n']), (text) => {
      const compiled = compileLexicon(text, 'en');
      if (!compiled.ok) return void expect(compiled.detail).toMatch(/no line fits/);
      const { file, unfit, skipped, shortened, stems } = compiled.value;
      const lexicon = accepted(lexiconsOf({ en: () => file }).open('en'));
      const reported = [...unfit, ...skipped.map((line) => line.text)].join('\n').toLowerCase();
      const intact = WORDS.filter((word) => new RegExp(`(?<![^\\s,;:|/("])${word}(?![^\\s,;:|/("])`, 'i').test(text));
      const lost = intact.filter((word) => !lexicon.has([...word.toUpperCase()]) && !reported.includes(word));
      // Only a word that the damage has joined to the line before is merely counted.
      expect(lost.filter((word) => new RegExp(`^([\\d. ]+ )?${word}\\b`, 'im').test(text))).toEqual([]);
      expect(lost.length).toBeLessThanOrEqual(shortened + stems);
    });
    fc.assert(property, { ...FUZZ, numRuns: FUZZ.numRuns * 5 });
  });
});

describe('a list to rank', () => {
  test.each([
    'word\ncat\ndog',
    '\ufeff"Words","Our notes"\r\n"cat",\r\n"dog",\r\n',
    'sep=;\n;;\n\nWord;Note\ncat;dog',
    '"Our\nwords","More\nwords"\ncat,dog',
    '"Words\n"cat"\n"dog"',
  ])('loses its header row on request: %j', (text) => {
    expect(accepted(readWords(text, { header: true }))).toEqual(['cat', 'dog']);
  });

  test('with one character damaged loses no letter below its header', () => {
    const files = [WORDS.join('\n'), WORDS.join(', '), WORDS.map((word) => `"${word}";`).join('\r\n')];
    const lettersOf = (text) => text.replace(/\P{L}/gu, '');
    const property = fc.property(damaged(files), fc.constantFrom('', 'Word\n', '"Word";"Note"\n'), (text, header) => {
      const words = accepted(readWords(header + text, { header: header !== '' }));
      expect(lettersOf(words.join(''))).toBe(lettersOf(text));
    });
    fc.assert(property, FUZZ);
  });
});
