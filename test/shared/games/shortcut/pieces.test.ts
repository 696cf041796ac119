import { expect, test } from 'vitest';
import { Board, Hand, Letter } from '../../../../shared/index.ts';

const t = new Letter('t', 3);

test('a letter is its character and its points', () => {
  expect([t.getLetter(), t.getPoints(), `${t}`]).toEqual(['t', 3, 'Letter: t Points: 3']);
  const others = [new Letter('t', 3), new Letter('t', 2), new Letter('s', 3), null, 't'];
  expect(others.map((other) => t.equals(other))).toEqual([true, false, false, false, false]);
});

test("a hand's size is clamped", () => {
  expect([undefined, -3, 0, 5, 99].map((size) => new Hand(size).getSize())).toEqual([8, 0, 0, 5, Hand.MAX_SIZE]);
});

test('a hand takes a letter only in an empty slot in range, and keeps the slot when it is removed', () => {
  const hand = new Hand(2);
  expect([1, 1, 2, -1, 0.5].map((slot) => hand.insert(t, slot))).toEqual([true, false, false, false, false]);
  expect([hand.indexOf('t'), hand.indexOf('x'), `${hand}`]).toEqual([1, -1, '0: -; 1: Letter: t Points: 3; ']);
  expect([hand.remove(1), hand.remove(1), hand.remove(7), hand.getLetter(1)]).toEqual([t, null, null, null]);
  expect(hand.getSize()).toBe(2);
});

test('a board multiplies the points of its letters', () => {
  const board = new Board([3, 1, 2]);
  expect([0, 0, 2, 3, -1].map((square) => board.play(t, square))).toEqual([true, false, true, false, false]);
  expect([0, 1, 2, 9].map((square) => board.getLetterScore(square))).toEqual([9, 0, 6, 0]);
  expect([board.getLetter(0), board.getLetter(1), board.getPointMult(2), board.getBoardScore()]).toEqual([
    t,
    null,
    2,
    15,
  ]);
  expect(`${board}`).toBe('Entries:     t-t\nMultipliers: 312\nPoints: 15');
});
