import type { Lexicon } from '../../words/lexicon.ts';
import { entriesOf, type Setup, type State, type Tile, type WordCheck } from './state.ts';

const lettersOf = (tiles: readonly Tile[]): string[] => tiles.map(({ letter }) => letter.toUpperCase());

/** A move takes the first matching letter of the hand, so no tile is laid while an earlier twin stays behind. */
const canBeLaid = (laid: readonly Tile[], hand: readonly Tile[]): boolean =>
  hand.every(
    (tile, slot) =>
      laid.includes(tile) || !hand.slice(slot).some((later) => later.letter === tile.letter && laid.includes(later)),
  );

/** Tries every word that the hand spells at every position. Laid one by one, twins can go on any of their squares. */
function bestWord({ hand, multipliers }: Setup, lexicon: Lexicon): WordCheck['best'] {
  let best: WordCheck['best'] = null;
  function tryPositions(laid: readonly Tile[]): void {
    for (let position = 0; position + laid.length <= multipliers.length; position++) {
      const score = laid.reduce((sum, { points }, index) => sum + points * (multipliers[position + index] ?? 0), 0);
      if (!best || score > best.score) best = { word: laid.map(({ letter }) => letter).join(''), position, score };
    }
  }
  function extend(laid: readonly Tile[]): void {
    if (laid.length > multipliers.length || !lexicon.hasPrefix(lettersOf(laid))) return;
    if (lexicon.has(lettersOf(laid)) && canBeLaid(laid, hand)) tryPositions(laid);
    for (const tile of hand) if (!laid.includes(tile)) extend([...laid, tile]);
  }
  extend([]);
  return best;
}

export function checkWord(state: State, lexicon: Lexicon): WordCheck {
  const word = entriesOf(state).replace(/^-+|-+$/g, '');
  return { isWord: lexicon.has([...word.toUpperCase()]), best: bestWord(state.setup, lexicon) };
}
