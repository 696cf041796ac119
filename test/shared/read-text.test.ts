import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isEncoding, readText } from '../../shared/read-text.ts';
import { FUZZ } from './words/fixtures.ts';

const utf16 = (text) => Buffer.from(text, 'utf16le');
const bytes = (text) => Buffer.from(text, 'latin1');

test.each([
  ['UTF-8', Buffer.from('año niño')],
  ['marked UTF-8', Buffer.from('\ufeffaño niño')],
  ['UTF-16', utf16('año niño')],
  ['marked UTF-16', utf16('\ufeffaño niño')],
  ['big-endian UTF-16', utf16('año niño').swap16()],
  ['marked big-endian UTF-16', utf16('\ufeffaño niño').swap16()],
  ['Latin-1', bytes('año niño')],
])('a short file in %s is read unasked', (_, file) => {
  expect(readText(file)).toBe('año niño');
});

test('Windows-1252 has letters and quotes that Latin-1 lacks', () => {
  expect(readText(bytes('\x93c\x9cur\x94'))).toBe('“cœur”');
});

test('JSON in UTF-8 comes out as it went in, however short', () => {
  const name = fc.oneof(fc.constantFrom('é', 'Ñ', 'ßö', '🐻', 'نا'), fc.string({ unit: 'grapheme', maxLength: 3 }));
  const property = fc.property(name, (name) => {
    expect(JSON.parse(readText(Buffer.from(JSON.stringify({ name }))))).toEqual({ name });
  });
  fc.assert(property, FUZZ);
});

test.each(['utf8', 'latin1'] as const)('the only accent of a long file in %s may be at its end', (encoding) => {
  expect(readText(Buffer.from(`${'cat dog\n'.repeat(50_000)}café\n`, encoding)).slice(-5)).toBe('café\n');
});

test('a stated encoding is used, unless the file has a byte-order mark', () => {
  expect(readText(bytes('\xc1\xe5\xeb\xfb\xe5'), 'windows-1251')).toBe('Белые');
  expect(readText(Buffer.from('\ufeffБелые'), 'windows-1251')).toBe('Белые');
  expect(['Latin2', 'shift_jis', 'runes-9', 'iso-2022-kr', ''].filter(isEncoding)).toEqual(['Latin2', 'shift_jis']);
});

test('every line end becomes a line feed, and marks go', () => {
  expect(readText('\ufeffa\r\nb\rc\r\r\nd\u2028\ufeffe\x1a')).toBe('a\nb\nc\nd\ne');
});
