import { excerpt } from '../../text.ts';
import { accept, refuse, type Verdict } from '../../verdict.ts';
import type { World } from '../game.ts';
import { apply, endingOf, layOut, type Move, type State } from './state.ts';
import { checkWord } from './word-check.ts';

function readMove(state: State, text: string): Verdict<Move> {
  const typed = text.trim().toLowerCase();
  if (typed === 'quit') return accept({ position: 0, slots: [] });
  const [, digits, letters] = /^(-?\d{1,9})[\s,]*(\p{L}+)$/u.exec(typed) ?? [];
  if (!digits || !letters) {
    return refuse(
      'unreadable-move',
      `"${excerpt(text)}" is not a move. Give a position and letters ("0 v"), or "quit"`,
    );
  }
  const position = Number(digits);
  const last = state.strip.length - 1;
  const { board, hand } = layOut(state);
  const squares = [...letters].map((letter, index) => ({ letter, square: position + index }));
  const outside = squares.find(({ square }) => square < 0 || square > last);
  if (outside) {
    const square = String(outside.square);
    return refuse('off-board', `Position ${square} is off the board, which runs from 0 to ${last}`, { square });
  }
  const slots: number[] = [];
  for (const { letter, square } of squares) {
    const there = board.getLetter(square)?.getLetter();
    if (there) return refuse('square-taken', `Position ${square} already holds ${there}`, { square: String(square) });
    const slot = hand.indexOf(letter);
    if (!hand.remove(slot)) return refuse('not-in-hand', `Your hand has no ${letter} left to play`);
    slots.push(slot);
  }
  return accept({ position, slots });
}

export function judge(state: State, text: string, { lexicons }: World): Verdict<Move> {
  const move = readMove(state, text);
  if (!move.ok || state.setup.lexicon === null) return move;
  const after = apply(state, move.value);
  if (!endingOf(after)) return move;
  const lexicon = lexicons.open(state.setup.lexicon);
  return lexicon.ok ? accept({ ...move.value, reckoning: checkWord(after, lexicon.value) }) : lexicon;
}

/** A match must be able to end even if its lexicon is no longer deployed. The strip then goes unchecked. */
export function conclude(state: State, { lexicons }: World): Move | null {
  if (state.setup.lexicon === null || state.reckoning) return null;
  const lexicon = lexicons.open(state.setup.lexicon);
  return lexicon.ok ? { position: 0, slots: [], reckoning: checkWord(state, lexicon.value), concludes: true } : null;
}
