import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { lexiconsIn } from '../../../functions/platform/lexicons.ts';
import { parseLexicons } from '../../../infra/lexicon-flags.ts';
import { addLexicons, type LexiconSource } from '../../../infra/lexicons.ts';
import { compileLexicon, findWords, type Lexicon, lexiconsOf } from '../../../shared/words/index.ts';
import { defaultLexicon } from '../../../shared/words/lexicon.ts';
import { accepted, bundled, lexiconFrom, refusal } from './fixtures.ts';

const wordsOf = (lexicon: Lexicon): string[] =>
  accepted(findWords({ rack: '?'.repeat(21) }, lexicon))
    .map(({ word }) => word)
    .sort();

describe('a lexicon', () => {
  test('has exactly the words that it was given, and their beginnings', () => {
    const word = fc.string({ unit: fc.constantFrom(...'ABŹŻ'), minLength: 1, maxLength: 5 });
    const property = fc.property(fc.array(word, { minLength: 1, maxLength: 60 }), word, (words, other) => {
      const lexicon = lexiconFrom(words.join('\n'), 'pl');
      expect(wordsOf(lexicon)).toEqual([...new Set(words)].sort());
      expect(lexicon.has([...other])).toBe(words.includes(other));
      expect(lexicon.hasPrefix([...other])).toBe(words.some((each) => each.startsWith(other)));
    });
    fc.assert(property, { seed: 1 });
  });

  test.each([
    ['Windows lines', '\ufeffCat\r\n\r\ncafé\r\nDOG \r\ndog'],
    ['UTF-16', Buffer.from('\ufeffcat\ncafé\ndog', 'utf16le')],
    ['Latin-1', Buffer.from('cat\ncafé\ndog', 'latin1')],
    ['definitions', '# Club list\nCAT a feline [n -S]\nCAFE\ta small restaurant\nDOG# to follow'],
    ['a spreadsheet', '1,"cat",5\n2,"cafe",9\n,,\n3,"dog",5'],
    ['a spelling dictionary', '3\ncat/S\ncafé/S\ndog/SM'],
    ['stray phrases', "cat\ncafe\nice cream\ndog\ndon't\nx-ray"],
  ])('reads a list with %s', (_, source) => {
    expect(wordsOf(lexiconFrom(source))).toEqual(['CAFE', 'CAT', 'DOG']);
  });

  test('reads Polish in the encodings that came before Unicode', () => {
    const windows1250 = Buffer.from('\xbf\xf3\xb3w\nm\xb9ka\n\x9cwit', 'latin1');
    const latin2 = Buffer.from('\xbf\xf3\xb3w\nm\xb1ka\n\xb6wit', 'latin1');
    for (const file of [windows1250, latin2])
      expect(wordsOf(lexiconFrom(file, 'pl'))).toEqual(['MĄKA', 'ŚWIT', 'ŻÓŁW']);
  });

  test('is read in its stated encoding', () => {
    const file = Buffer.from('a\x96o', 'latin1');
    expect(accepted(compileLexicon(file, 'es', { encoding: 'macintosh' })).file).toEqual(
      accepted(compileLexicon('año', 'es')).file,
    );
    expect(compileLexicon(file, 'es', { encoding: 'runes-9' })).toMatchObject(refusal('invalid-request', /runes-9/));
  });

  test('spells a short list for whichever tiles it is opened with', () => {
    expect(lexiconFrom('chorro', 'es').has(['CH', 'O', 'RR', 'O'])).toBe(true);
    expect(lexiconFrom('chorro', 'es').has([...'CHORRO'])).toBe(false);
    expect(lexiconFrom('chorro', 'en').has([...'CHORRO'])).toBe(true);
  });

  const everyTenth = (name: string): string[] =>
    createRequire(import.meta.url)(name).filter((_: string, index: number) => index % 10 === 0);

  test.each([
    ['es', everyTenth('an-array-of-spanish-words')],
    ['en fr nl', everyTenth('an-array-of-french-words')],
    ['en fr nl', [...wordsOf(accepted(bundled.open('en-common'))), 'café', 'piñata', 'über']],
    ['pl', ['żółw', 'kot']],
    ['de', ['bär', 'öl', 'tür', 'weg']],
    ['sv', ['bär', 'öl', 'år']],
    ['no', ['bær', 'øl', 'år']],
    ['ca', ['col·legi', 'plaça', 'any']],
  ])('tells from its words that it is for the tiles %s', (tiles, words) => {
    expect(accepted(compileLexicon(words.join('\n'))).tiles.join(' ')).toBe(tiles);
  });

  test('gives other tiles those of its words that they can spell', () => {
    const polish = accepted(bundled.open('en-common', 'pl'));
    const english = wordsOf(accepted(bundled.open('en-common')));
    expect(wordsOf(polish)).toEqual(english.filter((word) => !/[QVX]/.test(word)));
  });

  test('that has tiles of several letters is also spelled from A to Z', () => {
    const { file } = accepted(compileLexicon('col·legi\nany\nplaça\nque', 'ca'));
    expect(wordsOf(accepted(lexiconsOf({ ca: () => file }).open('ca')))).toEqual(['ANY', 'COLLEGI', 'QUE']);
  });

  test('in English has recent words, and everyday ones that its source took for bad', () => {
    const english = accepted(bundled.open('en'));
    const words = 'OK EW ZEN EMOJI EMOJIS SELFIE SELFIES TWERKED VAPE BITCOIN PAWN ESCORT'.split(' ');
    expect(words.filter((word) => !english.has([...word]))).toEqual([]);
  });

  test('is refused by a name that is not on offer', () => {
    expect(bundled.open('constructor')).toMatchObject(refusal('invalid-request', /lexicon.*en, en-common, es, fr/));
    expect(['fr', 'pl'].map((tiles) => defaultLexicon(bundled, tiles))).toEqual(['fr', 'en']);
  });
});

describe("an operator's lists", () => {
  const folder = mkdtempSync(join(tmpdir(), 'lexicons-'));
  const into = join(folder, 'compiled');
  const add = (sources: Record<string, LexiconSource>) => addLexicons(sources, { assets: 'dist/assets', into });
  const saved = (name: string, text: string) => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  afterAll(() => rmSync(folder, { recursive: true }));

  test('are compiled, reported on, and win over the bundled ones', () => {
    expect(add({ en: saved('club.txt', 'zork\nr2d2\ngrue'), fr: true })).toEqual([
      'Lexicon en: 2 words for the tiles en; left out 1 line that fits no tile: "r2d2"',
      'Lexicon fr: the bundled list',
    ]);
    const lexicons = lexiconsIn(['dist/assets/lexicons', into, join(folder, 'absent')]);
    expect(lexicons.names).toEqual(['en', 'en-common', 'fr']);
    expect(wordsOf(accepted(lexicons.open('en')))).toEqual(['GRUE', 'ZORK']);
    expect(accepted(lexicons.open('fr', 'fr')).has([...'ETE'])).toBe(true);
  });

  const opened = (name: string, tiles?: string) => accepted(lexiconsIn([into]).open(name, tiles));

  test('are reported on with all that was passed over', () => {
    const club = saved('club.csv', 'Club words of 2024\n\n# checked\nword,meaning\ncat,a feline\ndog,a canine\n');
    const stems = saved('stems.dic', '3\ncat/S\ndog/SM\nthe\n');
    expect(add({ club: { file: club, tiles: 'en' }, stems })).toEqual([
      'Lexicon club: 2 words for the tiles en; took only the first word of 2 lines; ' +
        'left out 2 lines of title, header or licence: "Club words of 2024", "word,meaning"; ' +
        'left out 1 comment: "# checked"',
      expect.stringMatching(/3 words .*WARNING: the inflected forms of 2 stems with Hunspell flags are missing/),
    ]);
  });

  test('gain and lose words', () => {
    const club = { file: saved('club.txt', 'bär\nbar\nöl'), tiles: 'de', add: ['Tür', 'r2d2'], remove: ['BÄR', 'weg'] };
    expect(add({ club })[0]).toMatch(/3 words .*no tile: "r2d2"; did not find 1 word to remove: "weg"/);
    expect(wordsOf(opened('club', 'de'))).toEqual(['BAR', 'TÜR', 'ÖL']);
  });

  test('may be a bundled one with words added and removed, by flags in any order', () => {
    const flags = [
      `en-common:remove=${saved('banned.txt', 'cat\n')}`,
      'en-common',
      `en-common:add=${saved('more.txt', 'zork\ngrue')}`,
    ];
    add(parseLexicons(flags));
    const before = wordsOf(accepted(bundled.open('en-common')));
    expect(wordsOf(opened('en-common'))).toEqual([...before.filter((word) => word !== 'CAT'), 'GRUE', 'ZORK'].sort());
  });

  test('are named by flags with their tiles and encoding', () => {
    expect(parseLexicons(['a=C:\\a=b.txt', 'b:pl:cp1250=b.txt', 'c::latin2=c.txt'])).toEqual({
      a: { file: 'C:\\a=b.txt' },
      b: { file: 'b.txt', tiles: 'pl', encoding: 'cp1250' },
      c: { file: 'c.txt', encoding: 'latin2' },
    });
    for (const flags of [['en:add'], ['en:add=a.txt', 'en:add=b.txt']]) {
      expect(() => parseLexicons(flags)).toThrow(/in one file, as en:add=FILE/);
    }
  });

  test('are refused with the reason', () => {
    expect(() => add({ '../up': 'words.txt' })).toThrow(/cannot name a lexicon/);
    expect(() => add({ club: join(folder, 'absent.txt') })).toThrow(/no such file/);
    expect(() => add({ club: saved('numbers.txt', '1\n2') })).toThrow(/no line fits/);
    expect(() => add({ club: { file: saved('cat.txt', 'cat'), tiles: 'xx' } })).toThrow(/tiles must be one of/);
    expect(() => add({ de: true })).toThrow(/es, fr/);
  });
});

describe('the finder', () => {
  const lexicon = lexiconFrom('at\ncat\nact\ntact\nzax\nretains\nstainer');
  const found = (rack: string, pattern?: string) =>
    accepted(findWords({ rack, pattern }, lexicon)).map(({ word, score }) => `${word} ${score}`);

  test('lists the words of a rack, best first, with a blank worth nothing', () => {
    expect(found('tac')).toEqual(['ACT 5', 'CAT 5', 'AT 2']);
    expect(found('ZA?')).toEqual(['ZAX 11', 'AT 1']);
  });

  test('fits a pattern, and gives the bonus for seven tiles from the rack', () => {
    expect(found('cat', 't...')).toEqual(['TACT 6']);
    expect(found('retains', '.......')).toEqual(['RETAINS 57', 'STAINER 57']);
    expect(found('retain', '......s')).toEqual(['RETAINS 7']);
  });

  test('says which tiles are blanks, and never takes one for a letter on the board', () => {
    expect(accepted(findWords({ rack: 'a??', pattern: 't...' }, lexicon))).toEqual([
      { word: 'TACT', score: 2, blanks: [2, 3] },
    ]);
    expect(accepted(findWords({ rack: '[ch]?' }, lexiconFrom('che', 'es')))).toMatchObject([{ blanks: [1] }]);
  });

  test('does not make CH from C and H', () => {
    const spanish = lexiconFrom('che', 'es');
    expect(['che', '[ch]e'].map((rack) => accepted(findWords({ rack }, spanish)))).toEqual([
      [],
      [{ word: 'CHE', score: 6, blanks: [], tiles: ['CH', 'E'] }],
    ]);
  });

  test('refuses an empty rack, a stray character and a search that fits most of the language', () => {
    expect(findWords({ rack: ' ' }, lexicon)).toMatchObject(refusal('invalid-request', /rack/));
    expect(findWords({ rack: 'ab', pattern: '.*' }, lexicon)).toMatchObject(refusal('invalid-word', /\*/));
    expect(findWords({ rack: '?'.repeat(15) }, accepted(bundled.open('en')))).toMatchObject(refusal('too-large'));
  });
});

test('lines with several words are counted, since only the first is taken', () => {
  expect(accepted(compileLexicon('cat,dog,bird\nfish,12\ncow'))).toMatchObject({ words: 3, shortened: 1 });
});
