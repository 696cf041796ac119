import { expect, test } from 'vitest';
import { inSlices } from '../../../../functions/platform/work/slices.ts';
import { refusal } from '../../../support/rig.ts';
import { useRig } from '../../../support/use-rig.ts';

const rig = useRig();

test('a GCG record is reviewed by the word list that is named', async () => {
  const bingosBy = async (query) => (await rig.api.reviewCrossword('>a: AEINRST - +0 0', query)).moves[0].missedBingos;
  expect(await bingosBy({})).toContain('RATINES');
  expect(await bingosBy({ lexicon: 'en-common' })).not.toContain('RATINES');
});

test.each([
  ['reviewChess', '1. e4 e5 2. Ke3', 422, /^Line 1: /],
  ['reviewChess', '1. e4 *\n\n1. d4 *', 422, /several games/],
  ['reviewChess', '', 422, /holds no chess/],
  ['reviewChess', `1. ${'Nf3 Nf6 Ng1 Ng8 '.repeat(1251)}`, 413, /at most 5,000 moves/],
  ['reviewCrossword', 'Not a game', 422, /not a GCG record/],
])('%s says what is wrong with file %#', async (route, file, status, detail) => {
  expect(await refusal(rig.api[route](file))).toMatchObject({ status, message: expect.stringMatching(detail) });
});

test('other work runs between the slices of a long calculation', async () => {
  let hasRun = false;
  setTimeout(() => (hasRun = true));
  function* untilOtherWorkHasRun() {
    for (const end = Date.now() + 5000; !hasRun && Date.now() < end; ) yield;
    return hasRun;
  }
  expect(await inSlices(untilOtherWorkHasRun())).toBe(true);
});
