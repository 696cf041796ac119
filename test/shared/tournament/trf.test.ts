import { expect, test } from 'vitest';
import { readTrf } from '../../../shared/tournament/trf/reader.ts';
import { writeTrf } from '../../../shared/tournament/trf/writer.ts';
import { AFTER_ONE, accepted, crossTable, trf } from './cross-table.ts';

const FILE = `012 Club night
092 Individual: Swiss System
142 3
152 W
001    1      Müller, Zoë                       2101                             1.0    2     2 w 1  0000 - H
001    2      Bob                                                                0.0    3     1 b 0
001    3      Cat                               1500                             1.0    1  0000 - U
`;

test('a file is written as it was read', () => {
  const tournament = accepted(readTrf(FILE));
  expect(tournament.entrants[0]).toEqual({
    number: 1,
    name: 'Müller, Zoë',
    rating: 2101,
    outcomes: [
      { kind: 'game', opponent: 2, colour: 'white', points: 1 },
      { kind: 'absence', points: 0.5 },
    ],
  });
  expect(writeTrf(tournament)).toBe(FILE);
});

test.each([
  ['old line ends', FILE.replaceAll('\n', '\r')],
  ['Windows-1252', Buffer.from(FILE, 'latin1')],
  ['a name padded by its bytes', FILE.replace('Zoë  ', 'Zoë')],
  ['accents apart from their letters', FILE.normalize('NFD')],
  ['older codes, and unknown ones', FILE.replace('142 3', 'XXR 3\n999 a note').replace('152 W', 'XXC rank white1')],
  ['no first colour', FILE.replace('152 W\n', '')],
  ['decimal commas', FILE.replaceAll('.0', ',0')],
  ['a bye that is counted ahead', FILE.replace('1.0', '1.5')],
  ['a bye as a draw against nobody', FILE.replace('- H', '- =')],
  ['a bye in the header', FILE.replace('  0000 - H', '').replace('152 W', '152 W\n240 H 002 0001\n240 Z 003 0002')],
  ['the usual rules spelled out', `${FILE}162 W 1.0    D 0.5    L 0.0\nXXS PAB=1 FL=0\nBBU  1.0\n192 FIDE_DUTCH_2025`],
  ['an acceleration by nothing', `${FILE}XXA    1  0.0  0.0`],
  ['unrated results, in lower case', FILE.replace('w 1', 'w w').replace('b 0', 'B l').replace('0000 - U', '       +')],
])('a file with %s reads the same', (_, file) => {
  expect(readTrf(file)).toEqual(readTrf(FILE));
});

test.each([
  ['2 w 1', /Line 2 and line 4 disagree on round 1.*do not add up/],
  ['2 b =', /Line 2 and line 4.*both have black/],
  ['2 w +', /Line 2 and line 4.*forfeit/],
  ['1 w =', /Line 2 and line 4.*only one/],
  ['2 w ?', /Line 4: round 1, "2 w \?".*should be 1, =, 0/],
  ['2 w  ', /Line 4.*no result yet/],
  ['2 - =', /Line 4.*w or b/],
  ['2 w Z', /Line 4.*no result yet/],
  ['0000 - 1', /Line 4.*U, F, H or Z/],
  ['2 w=', /Line 4.*column 99.*columns/],
  ['2 w =, 9 b 1', /Line 4.*round 2, number 9, is not in the file/],
  ['2 w =, 4 b 1', /Line 4.*own opponent/],
])('a player whose rounds are "%s" is refused', (rounds, detail) => {
  expect(readTrf(trf([], AFTER_ONE.with(3, rounds)))).toMatchObject({
    code: 'unreadable-file',
    detail: expect.stringMatching(detail),
  });
});

test.each([
  [FILE.replace('0.0', '0.5'), /Line 6.*"0.5" points.*add up to 0/],
  [FILE.replace('001    3', '001    2'), /Line 7: number 2 is already on line 6/],
  [FILE.replace('001    3', '001    C'), /Line 7.*pairing number/],
  [FILE.replace('b 0', 'b 1'), /both win/],
  [FILE.replace('142 3', '142 three'), /Line 3.*number of rounds/],
  [`${FILE}XXR 4`, /Line 8: line 3/],
  [`${FILE}XXC black1`, /Line 8: line 4/],
  [`${FILE}XXZ 2 7`, /Line 8: "7"/],
  [`${FILE}240 H 002 0007`, /Line 8: "0007"/],
  [`${FILE}240 2 1`, /Line 8: byes are given as/],
  [trf(['142 1'], ['0000 - Z, 0000 - U']), /Line 1: 1 rounds are planned, but 2 were held/],
  ['Dear club,\nsee you on Friday.', /no players/],
])('contradiction %# is refused with its line', (file, detail) => {
  expect(readTrf(file)).toMatchObject({ code: 'unreadable-file', detail: expect.stringMatching(detail) });
});

test.each(['XXA    1  1.0  1.0', '250 00.0 01.0 001 002 0001 0001', 'XXP 2 3', '260 001 003 2 3', '192 FIDE_DUBOV'])(
  'a file with "%s" is not paired as if without, though its final standings are read',
  (line) => {
    const refusal = { code: 'unreadable-file', detail: expect.stringMatching(/^Line 8: .* Remove the/) };
    const over = `${FILE.replace('142 3', '142 1')}${line}`;
    expect([readTrf(FILE + line), readTrf(over, { before: 1 }), readTrf(over)]).toMatchObject([
      refusal,
      refusal,
      { ok: true },
    ]);
  },
);

test.each(['162 W 3.0    D 1.0', 'XXS WW=1 PAB=0.5', 'BBW  3.0'])('a file that scores by "%s" is refused', (line) => {
  expect(readTrf(FILE + line, { before: 1 }).detail).toMatch(/^Line 8: .* what a result is worth/);
});

test('a bye in a later round leaves nobody out of the next', () => {
  const { entrants } = crossTable(['2 w 1, , 0000 - H', '1 b 0, 0000 - Z']);
  expect(entrants.map(({ outcomes }) => outcomes.map(({ kind }) => kind))).toEqual([['game'], ['game', 'absence']]);
});

test('a round robin is known by its code', () => {
  expect(crossTable(['', ''], ['192 FIDE_DOUBLEROUNDROBIN'])).toMatchObject({ system: 'round-robin', cycles: 2 });
});

test('before a round, only who was left out of it is read', () => {
  const file = trf(['XXZ 1'], ['2 w 1, 3 b  ', '1 b 0, 0000 - H, nonsense', '0000 - U, 1 w  ', '']);
  const kinds = accepted(readTrf(file, { before: 2 })).entrants.map(({ outcomes }) => outcomes.map(({ kind }) => kind));
  expect(kinds).toEqual([['game'], ['game', 'absence'], ['bye'], ['absence', 'absence']]);
});

test('the first colour is that of round 1, even if the top board was not played', () => {
  expect(crossTable(['2 b 1', '1 w 0']).firstColour).toBe('black');
  expect(crossTable(['3 - +', '4 w 1', '1 - -', '2 b 0']).firstColour).toBe('black');
});
