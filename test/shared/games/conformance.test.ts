import { expect, test } from 'vitest';
import fourInARow from '../../../examples/four-in-a-row.ts';
import { bundledLexicons } from '../../../infra/package.ts';
import { accept, checkConformance, chess, crossword, shortcut } from '../../../shared/index.ts';

const lexicons = bundledLexicons();

test.each([
  [shortcut, {}, 5],
  [shortcut, { lexicon: 'en' }, 2],
  [chess, {}, 2],
  [chess, { chess960: true }, 1],
  [crossword, { lexicon: 'en-common' }, 1],
  [crossword, { lexicon: 'en-common', challenge: 'double' }, 1],
  [fourInARow, {}, 5],
])('game %# keeps the contract', async (game, options, games) => {
  await expect(checkConformance(game, { options, games, lexicons, moves: 60 })).resolves.toBeUndefined();
});

test.each([
  ['changes its state', { apply: (grid, column) => grid[column].push(0) && grid }, /leave the state as it was/],
  [
    'stores a Date',
    { judge: (grid, text) => (/^\d$/.test(text) ? accept(new Date()) : fourInARow.judge(grid, text)) },
    /plain JSON/,
  ],
  ['accepts nonsense', { judge: () => accept(0) }, /unreadable-move/],
  ['lists a move that it refuses', { legalMoves: () => [{ move: '8' }] }, /must accept the legal move "8"/],
  ['shows what it deals afresh', { redeal: (grid) => grid.toReversed() }, /may not see/],
  ['names a winner with no seat', { result: () => ({ winners: [2], reason: 'luck' }) }, /seats as winners/],
])('a game that %s is caught, with its seed', async (_, flaw, rule) => {
  const error = await checkConformance({ ...fourInARow, ...flaw }).catch((thrown) => thrown);
  expect(error.message).toMatch(rule);
  expect(error.message).toContain('seed 1');
});
