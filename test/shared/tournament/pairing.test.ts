import { expect, test } from 'vitest';
import { newSwiss, ORDINARY, withAbsences, withResults } from '../../../bench/tournament/events.ts';
import { seededRandom } from '../../../shared/random.ts';
import { pairRound, roundsPlanned } from '../../../shared/tournament/pairing.ts';
import { accepted, crossTable } from './cross-table.ts';

const roundRobin = (players, cycles) => ({ ...newSwiss(players, 1), system: 'round-robin', cycles });
const allRounds = (tournament) =>
  Array.from({ length: roundsPlanned(tournament) }, (_, i) => accepted(pairRound(tournament, i + 1)));
const written = ({ pairs }) => pairs.map((pair) => pair.join('–')).join(' ');

test('in round 1 the top half meets the bottom half, with colours by turns', () => {
  const pairing = accepted(pairRound({ ...newSwiss(9, 5), firstColour: 'black' }));
  expect([written(pairing), pairing.bye]).toEqual(['5–1 2–6 7–3 4–8', 9]);
});

test('two who must both have Black meet only as leaders in the last round', () => {
  const players = ['3 w 1, 4 w 1', '4 w 1, 3 w 1', '1 b 0, 2 b 0, 0000 - Z', '2 b 0, 1 b 0, 0000 - Z'];
  expect(pairRound(crossTable(players, ['142 4']))).toMatchObject({ code: 'no-pairing' });
  expect(written(accepted(pairRound(crossTable(players, ['142 3']))))).toBe('2–1');
});

test('a round that was held is paired again as it was', () => {
  const random = seededRandom(1);
  let tournament = newSwiss(41, 7);
  const held = Array.from({ length: 7 }, () => {
    tournament = withAbsences(tournament, ORDINARY, random);
    const pairing = accepted(pairRound(tournament));
    tournament = withResults(tournament, pairing, ORDINARY, random);
    return pairing;
  });
  expect(allRounds(tournament)).toEqual(held);
});

test('six players follow the Berger table', () => {
  expect(allRounds(roundRobin(6)).map(written)).toEqual([
    '1–6 2–5 3–4',
    '6–4 5–3 1–2',
    '2–6 3–1 4–5',
    '6–5 1–4 2–3',
    '3–6 4–2 5–1',
  ]);
});

test.each([2, 3, 4, 7, 10, 24])(
  'in a double round robin of %i, each two meet with each colour, and nobody has one thrice running',
  (size) => {
    const rounds = allRounds(roundRobin(size, 2));
    const pairs = rounds.flatMap((round) => round.pairs.map(String));
    expect([pairs.length, new Set(pairs).size]).toEqual([size * (size - 1), size * (size - 1)]);
    for (let number = 1; number <= size; number++) {
      const seats = rounds.map((round) => round.pairs.find((pair) => pair.includes(number))?.indexOf(number) ?? '-');
      expect(seats.join('')).not.toMatch(/000|111/);
      expect(rounds.filter(({ bye }) => bye === number)).toHaveLength(2 * (size % 2));
    }
  },
);
