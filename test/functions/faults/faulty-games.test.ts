import { expect, test } from 'vitest';
import fourInARow from '../../../examples/four-in-a-row.ts';
import { startLocal } from '../../../infra/local/index.ts';
import { accept } from '../../../shared/index.ts';
import { startHastyRig } from '../../support/interleaving.ts';
import { ME, MINUTE, refusal } from '../../support/rig.ts';

const isLastColumn = (grid) => grid[6].length > 0;
const breaking = (part, broken) => ({
  [part]: (...args) => (isLastColumn(args[0].after ?? args[0]) ? broken(...args) : fourInARow[part](...args)),
});
const storing = (move) => ({
  judge: (grid, text) => (text === '7' ? accept(move) : fourInARow.judge(grid, text)),
  apply: (grid, column) => fourInARow.apply(grid, typeof column === 'number' ? column : 6),
});
const cyclic = {};
cyclic.self = cyclic;

test.each([
  ['a move that cannot be read back', storing(JSON.parse('{"__proto__": 1}')), /stored/],
  ['a move that cannot be stored', storing(cyclic), /stored/],
  ['a move too large for an item', storing('x'.repeat(410_000)), /too large to store/],
  ['no turn', breaking('turn', () => undefined), /turn must give a seat/],
  ['the turn of a seat that is not there', breaking('turn', () => 2), /turn must give a seat/],
  ['a winner who is not there', breaking('result', () => ({ winners: [5], reason: 'odd' })), /seats as winners/],
  ['a view that throws', breaking('view', () => JSON.parse('the secret')), /failed in view/],
  [
    'a view that throws for one seat',
    breaking('view', (_, { seats }) => (seats.includes(1) ? JSON.parse('') : {})),
    /view/,
  ],
  ['a view that is not JSON', breaking('view', () => ({ count: 1n })), /failed in view/],
  ['a huge view', breaking('view', () => ({ text: 'x'.repeat(2_000_000) })), /under 1 MB/],
  ['no description', breaking('describe', () => undefined), /describe must give a message/],
  ['a board that throws', breaking('board', () => JSON.parse('')), /failed in board/],
])('a move that leads to %s is not stored, and the game plays on', async (_, flaw, detail) => {
  const rig = await startHastyRig({ games: [{ ...fourInARow, ...flaw }] });
  const [game, first] = await rig.pair('four-in-a-row', { clock: { perMoveSeconds: 60 } });
  const error = await refusal(first.move(game, '7'));
  expect(error).toMatchObject({ status: 500, message: expect.stringMatching(detail) });
  expect(error.message).not.toContain('secret');
  expect((await first.move(game, '1')).game).toMatchObject({ moveCount: 1, version: game.version + 1 });
});

test('a game that cannot show its start is not created', async () => {
  const rig = await startHastyRig({ games: [{ ...fourInARow, view: () => JSON.parse('') }] });
  const me = await rig.signUp();
  expect((await refusal(me.createGame({ kind: 'four-in-a-row', seats: [ME, ME] }))).status).toBe(500);
  expect(rig.records).toEqual([]);
});

test.each([
  [[{ ...fourInARow, apply: undefined, board: undefined }], /"four-in-a-row" needs a function for apply, board/],
  [[{ ...fourInARow, seats: undefined }], /needs seats/],
  [[{ ...fourInARow, kind: 'chess' }], /Two games are named "chess"/],
  [[fourInARow, fourInARow], /Two games are named/],
  [[undefined], /needs a kind/],
])('the local host does not start with games %#', async (games, message) => {
  await expect(startLocal({ games })).rejects.toThrow(message);
});

test('a game that always has a move for a timeout still ends once a clock is empty', async () => {
  const rig = await startHastyRig({ games: [{ ...fourInARow, moveOnTimeout: () => '1', apply: (grid) => grid }] });
  const [game, first] = await rig.pair('four-in-a-row', { clock: { initialSeconds: 10, incrementSeconds: 0 } });
  await rig.pass(MINUTE);
  expect(await first.getGame(game)).toMatchObject({ status: 'aborted', abortReason: 'timeout', moveCount: 1 });
});
