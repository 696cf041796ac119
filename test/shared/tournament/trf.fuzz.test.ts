import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newSwiss, ORDINARY, withAbsences, withResults } from '../../../bench/tournament/events.ts';
import { seededRandom } from '../../../shared/random.ts';
import { pairFile } from '../../../shared/tournament/pair-file.ts';
import { pairRound } from '../../../shared/tournament/pairing.ts';
import { readTrf } from '../../../shared/tournament/trf/reader.ts';
import { writeTrf } from '../../../shared/tournament/trf/writer.ts';
import { accepted } from './cross-table.ts';

const runs = { numRuns: Number(process.env.FUZZ_RUNS ?? 300), seed: Number(process.env.FUZZ_SEED ?? 1) };

const random = seededRandom(1);
const habits = { ...ORDINARY, forfeits: 20, absences: 20 };
const EVENT = [1, 2, 3].reduce(
  (event) => {
    const present = withAbsences(event, habits, random);
    return withResults(present, accepted(pairRound(present)), habits, random);
  },
  newSwiss(11, 5),
);

test('what is written reads back, whatever the names hold', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: 'binary', maxLength: 50, size: 'max' }),
      fc.constantFrom('', '\n001    1', 'é 1.5 '),
      (text, more) => {
        const name = more + text;
        const entrants = EVENT.entrants.map((entrant) => ({ ...entrant, name, rating: 1500 }));
        const read = accepted(readTrf(writeTrf({ ...EVENT, name, entrants, firstColour: 'black' })));
        expect(read).toMatchObject({
          rounds: 5,
          firstColour: 'black',
          entrants: entrants.map(({ name: _, ...rest }) => rest),
        });
      },
    ),
    runs,
  );
});

test('a damaged file is paired, or refused with a known code', () => {
  const file = writeTrf(EVENT);
  const damage = fc.tuple(fc.nat(file.length), fc.nat(2), fc.constantFrom('', ...'019 wb-+=UHZ\né'));
  fc.assert(
    fc.property(
      fc.array(damage, { minLength: 1, maxLength: 3 }),
      fc.option(fc.integer({ min: 1, max: 6 })),
      (edits, round) => {
        const damaged = edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), file);
        const { code = 'paired' } = pairFile(damaged, { round: round ?? undefined });
        expect(['paired', 'unreadable-file', 'no-pairing', 'invalid-request']).toContain(code);
      },
    ),
    runs,
  );
});
