import { describe, expect, test } from 'vitest';
import { crossword } from '../../../../shared/games/crossword/game.ts';
import type { Viewer } from '../../../../shared/games/game.ts';
import { seededRandom } from '../../../../shared/random.ts';
import { accepted, refusal } from '../../words/fixtures.ts';
import { AFTERWARDS, SPECTATOR, seatedAt, Table } from './table.ts';

const everythingShown = (table: Table, viewer: Viewer) => [
  table.record(viewer),
  table.steps.map((step) => [
    crossword.describe(step, viewer),
    crossword.view(step.after, viewer),
    crossword.board(step.after, viewer),
    crossword.picture(step.after),
  ]),
];

describe('two games that differ only in what seat 0 holds, draws and exchanges', () => {
  const game = (first: string, exchange: string) =>
    new Table({ challenge: 'single', first }).play('8D JOINT', 'pass', 'H8 .AB', 'pass', exchange, 'pass');
  const one = game('JOINTAB EEEEEEE QZXKVWW', '-QZ');
  const other = game('JOINTAB EEEEEEE SSSS??R', '-??');

  test.each([SPECTATOR, seatedAt(1)])('look the same to %j', (viewer) => {
    expect(everythingShown(one, viewer)).toEqual(everythingShown(other, viewer));
  });

  test.each([seatedAt(0), AFTERWARDS])('look different to %j', (viewer) => {
    expect(one.record(viewer)).toContain('>ann: KQVWWXZ -QZ +0');
    expect(crossword.view(one.state, viewer).racks[0]).toHaveLength(7);
  });

  test('are the same once they are dealt afresh', () => {
    const [first, second] = [one, other].map(({ state }) => crossword.redeal(state, [1], seededRandom(7)));
    expect(first).toEqual(second);
    expect(crossword.view(first!, seatedAt(1))).toEqual(crossword.view(one.state, seatedAt(1)));
  });
});

test('a word that is open to challenge, or withdrawn, tells nothing of the rest of the rack or the draw', () => {
  const [one, other] = ['JOINTAB EEEEEEE QZXKV', 'JOINT?? EEEEEEE SSSSR'].map((first) =>
    new Table({ challenge: 'single', first }).play('8D JTOIN'),
  );
  expect(crossword.redeal(one!.state, [1], seededRandom(7))).toEqual(
    crossword.redeal(other!.state, [1], seededRandom(7)),
  );
  expect(everythingShown(one!.play('challenge'), seatedAt(1))).toEqual(
    everythingShown(other!.play('challenge'), seatedAt(1)),
  );
});

test.each([false, true])('a waiting game shows nothing that was dealt (aborted: %s)', (over) => {
  const viewer = { seats: [], over, waiting: true };
  const [one, other] = ['JOINTAB EEEEEEE', 'SSSS??R QZXKVWW'].map((first) => {
    const table = new Table({ first });
    const { state } = table;
    return [
      crossword.view(state, viewer),
      crossword.board(state, viewer),
      crossword.picture(state),
      table.record(viewer),
    ];
  });
  expect(one).toEqual(other);
});

describe('a dry run', () => {
  const tried = (table: Table, move: string) => table.apply(accepted(table.judge(move, true)));

  test.each(['8D JOINT', '-JOINT'])('of %s draws nothing', (move) => {
    const table = tried(new Table({ first: 'JOINTAB' }), move);
    expect([table.rack(0), table.state.bag]).toEqual(['AB', table.start.bag]);
  });

  test('does not count the racks at the end', () => {
    const out = tried(new Table().withRacks('JOINT', 'QZ'), '8D JOINT');
    const stalled = tried(new Table().play('-', '-', '-', '-', '-'), '-');
    expect([out.scores, out.result, stalled.scores, stalled.result]).toEqual([[40, 0], null, [0, 0], null]);
  });

  test('does not say whether a word would survive a challenge', () => {
    const table = new Table({ challenge: 'single', first: 'JOINTAB' });
    expect(table.judge('8D JTOIN', true).ok).toBe(true);
    expect(table.play('8D JTOIN').judge('challenge', true)).toMatchObject(refusal('action-not-allowed'));
  });
});
