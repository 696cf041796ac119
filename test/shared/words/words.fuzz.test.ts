import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  compileLexicon,
  findWords,
  lexiconsOf,
  rankWords,
  scoreWord,
  TILE_SET_NAMES,
} from '../../../shared/words/index.ts';
import { readWords } from '../../../shared/words/word-list.ts';
import { accepted, bundled, FUZZ, refusal } from './fixtures.ts';

const piece = fc.oneof(
  fc.constantFrom(...'aAeEchlrnyquñżßŀİǅ?.[]·\u0301"\'#/, ;\t\n\r1', '[ch]', 'l·l'),
  fc.string({ unit: 'binary', maxLength: 1 }),
);
const text = fc.string({ unit: piece, maxLength: 12 });
const file = fc.oneof(fc.string({ unit: piece, size: 'medium' }), fc.uint8Array({ size: 'medium' }));
const tiles = fc.constantFrom(...TILE_SET_NAMES);

test('any text scores as the sum of its letters, or is refused', () => {
  const property = fc.property(text, tiles, (word, tiles) => {
    const verdict = scoreWord(word, { tiles });
    if (!verdict.ok) return void expect(verdict).toMatchObject(refusal('invalid-word'));
    const { score, bonus, letters } = verdict.value;
    expect(score).toBe(letters.reduce((sum, { points }) => sum + points, bonus));
  });
  fc.assert(property, FUZZ);
});

test('any file gives a ranking of all its words, or a refusal', () => {
  const property = fc.property(file, (file) => {
    const words = accepted(readWords(file));
    const ranking = rankWords(words);
    if (ranking.ok) expect(ranking.value.scores).toHaveLength(words.length);
    else expect(ranking).toMatchObject(refusal(words.length > 0 ? 'invalid-word' : 'invalid-request'));
  });
  fc.assert(property, FUZZ);
});

test('any file compiles to a lexicon that opens for any tiles, or is refused', () => {
  const property = fc.property(file, tiles, (source, tiles) => {
    const compiled = compileLexicon(source);
    if (!compiled.ok) return void expect(compiled).toMatchObject(refusal('unreadable-file'));
    const lexicons = lexiconsOf({ own: () => compiled.value.file });
    expect(accepted(lexicons.open('own', tiles)).has([])).toBe(false);
    expect(accepted(lexicons.open('own', compiled.value.tiles[0])).hasPrefix([])).toBe(true);
  });
  fc.assert(property, FUZZ);
});

test('any rack and pattern give words of the lexicon, or a refusal', () => {
  const lexicon = accepted(bundled.open('en-common'));
  const property = fc.property(text, fc.option(text, { nil: undefined, freq: 2 }), (rack, pattern) => {
    const found = findWords({ rack, pattern }, lexicon);
    if (found.ok) expect(found.value.filter(({ word }) => !lexicon.has([...word]))).toEqual([]);
    else expect(['invalid-word', 'invalid-request']).toContain(found.code);
  });
  fc.assert(property, FUZZ);
});
