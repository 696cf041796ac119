import type { Description, Step, Viewer } from '../game.ts';
import { Hand } from './hand.ts';
import { Letter } from './letter.ts';
import { layOut, type Move, type State, scoreOf, tilesOn } from './state.ts';

const RULE = '='.repeat(57);
const SQUARE = 64;

function wordCheckLines(state: State): string[] {
  if (!state.reckoning) return [];
  const { isWord, best } = state.reckoning;
  return [
    isWord ? `The strip is a word, and scores ${scoreOf(state)}` : 'The strip is not one unbroken word, so it scores 0',
    best ? `The best word was ${best.word} at position ${best.position}, for ${best.score}` : 'The hand made no word',
  ];
}

export function describe({ move: { position, slots }, before, after }: Step<State, Move>): Description {
  const tiles = slots.flatMap((slot) => before.setup.hand[slot] ?? []);
  const lines = tiles.map(
    ({ letter, points }, index) => `Played ${new Letter(letter, points)} at position ${position + index}`,
  );
  return {
    move: slots.length === 0 ? 'quit' : `${position} ${tiles.map(({ letter }) => letter).join('')}`,
    message: [...(after.hasQuit ? ['Bye!'] : lines), ...wordCheckLines(after)].join('\n'),
    score: scoreOf(after) - scoreOf(before),
  };
}

export function textBoard(state: State, viewer?: Viewer): string {
  const { board, hand } = layOut(state);
  const shown = viewer?.waiting ? new Hand(hand.getSize()) : hand;
  return [RULE, 'The board:', board, '', '', 'Your hand:', shown, ...wordCheckLines(state), RULE].join('\n');
}

export function picture(state: State): string {
  const { multipliers } = state.setup;
  const squares = tilesOn(state).map((tile, square) => {
    const face = tile
      ? `<text x="30" y="44" font-size="34">${tile.letter.toUpperCase()}</text>` +
        `<text x="53" y="56" font-size="12">${tile.points}</text>`
      : '';
    return (
      `<g transform="translate(${square * SQUARE + 4} 4)">` +
      `<rect x="2" y="2" width="60" height="60" rx="6" fill="${tile ? '#f3d9a4' : '#dcd6c8'}"/>${face}` +
      `<text x="32" y="82" font-size="15">×${multipliers[square]}</text></g>`
    );
  });
  const width = multipliers.length * SQUARE + 8;
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} 96" width="${width}" height="96" role="img" ` +
    `font-family="DejaVu Sans, sans-serif" font-weight="bold" text-anchor="middle" fill="#2b2620">` +
    `<title>Shortcut strip</title><rect width="${width}" height="96" fill="#faf7f0"/>${squares.join('')}</svg>`
  );
}
