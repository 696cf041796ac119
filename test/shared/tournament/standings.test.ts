import { expect, test } from 'vitest';
import { standingsOf } from '../../../shared/tournament/standings.ts';
import { crossTable } from './cross-table.ts';

const ROUND_ROBIN = ['092 Round Robin'];
const column = (standings, pick) => standings.toSorted((a, b) => a.number - b.number).map(pick);
const ranks = (tournament) => column(standingsOf(tournament, { tieBreaks: ['direct-encounter'] }), ({ rank }) => rank);

// Number 4 forfeits and leaves, so is worth 0.5 + 0 + 0.5. Number 5 has a bye, and later asks for one.
const WITH_UNPLAYED = crossTable([
  '3 w 1, 5 b =, 2 w 1',
  '4 b =, 4 w +, 1 b 0',
  '1 b 0, 0000 - U, 0000 - Z',
  '2 w =, 2 b -, 0000 - Z',
  '0000 - U, 1 w =, 0000 - H',
]);

test.each([
  ['buchholz', [1.5 + 2 + 1.5, 1 + 1 + 2.5, 2.5 + 1 + 1, 1.5 + 0.5 + 0.5, 1.5 + 2.5 + 1.5]],
  ['buchholz-cut-1', [3.5, 3.5, 3.5, 2, 4]],
  ['sonneborn-berger', [1.5 + 1 + 1.5, 0.5 + 1, 1, 0.75, 1.5 + 1.25 + 0.75]],
  ['wins', [2, 1, 1, 0, 1]],
  ['spread', [0, 50, 50, -50, 50]],
])('%s allows for rounds that were not played', (name, values) => {
  expect(column(standingsOf(WITH_UNPLAYED, { tieBreaks: [name] }), ({ tieBreaks }) => tieBreaks[name])).toEqual(values);
});

test('those who are level on everything share a rank, and earlier rounds can be asked for', () => {
  const rows = standingsOf(WITH_UNPLAYED, { rounds: 1, tieBreaks: [] });
  expect(rows.map(({ rank, number }) => `${rank}: ${number}`)).toEqual(['1: 1', '1: 5', '3: 2', '3: 4', '5: 3']);
});

test('spread adds up the margins of games', () => {
  const entrant = (number, opponent, colour, spread) => ({
    number,
    name: '',
    outcomes: [{ kind: 'game', opponent, colour, points: 0.5, spread }],
  });
  const tournament = { name: '', system: 'swiss', entrants: [entrant(1, 2, 'white', -7), entrant(2, 1, 'black', 7)] };
  expect(standingsOf(tournament, { tieBreaks: ['spread'] })).toMatchObject([
    { number: 2, rank: 1, tieBreaks: { spread: 7 } },
    { number: 1, rank: 2, tieBreaks: { spread: -7 } },
  ]);
});

test('in a Swiss, direct encounter puts first only one whom the unplayed games could not catch', () => {
  const beatBoth = ['0000 - F, 3 b 0, 0000 - F', '3 w 0, 0000 - F, 0000 - F', '2 b 1, 1 w 1, 0000 - Z'];
  expect(ranks(crossTable(beatBoth))).toEqual([2, 2, 1]);
  expect(ranks(crossTable(['0000 - F, 0000 - Z', '3 w 0, 0000 - F', '2 b 1, 0000 - Z', '0000 - Z, 0000 - U']))).toEqual(
    [1, 1, 1, 1],
  );
});

test('a forfeit is an encounter only in a round robin', () => {
  const players = ['2 w -, 0000 - U', '1 b +, 0000 - Z'];
  expect([ranks(crossTable(players)), ranks(crossTable(players, ROUND_ROBIN))]).toEqual([
    [1, 1],
    [2, 1],
  ]);
});

test('in a round robin, sitting out counts for nothing', () => {
  const tournament = crossTable(
    ['0000 - Z, 2 w 1, 3 b =', '3 w 1, 1 b 0, 0000 - Z', '2 b 0, 0000 - Z, 1 w ='],
    ROUND_ROBIN,
  );
  expect(standingsOf(tournament).map(({ points, tieBreaks }) => [points, tieBreaks])).toEqual([
    [1.5, { wins: 1, 'sonneborn-berger': 1.25 }],
    [1, { wins: 1, 'sonneborn-berger': 0.5 }],
    [0.5, { wins: 0, 'sonneborn-berger': 0.75 }],
  ]);
});
