import type { Lexicon } from '../../../words/lexicon.ts';
import { writeTiles } from '../../../words/spelling.ts';
import { BLANK, RACK_SIZE } from '../../../words/tiles.ts';
import type { BotTurn } from '../../game.ts';
import { placementOf, scoredMove } from '../referee/hints.ts';
import { generate } from '../rules/generator.ts';
import type { Play } from '../rules/plays.ts';
import { badWords, wordsMade } from '../rules/scoring.ts';
import { rackToMove, type State } from '../rules/state.ts';

interface Style {
  /** It is content with a score near this. */
  readonly target: number;
  /** It keeps to everyday words. Where there is no list of them, it lays at most this many tiles instead. */
  readonly mostTiles?: number;
}

const WEAKEST: Style = { target: 9, mostTiles: 4 };
const STYLES: Readonly<Record<number, Style>> = {
  1: WEAKEST,
  2: { target: 16, mostTiles: 4 },
  3: { target: 32, mostTiles: 5 },
  4: { target: 45 },
};

const EVERYDAY_LEXICONS: Readonly<Record<string, string>> = { en: 'en-common' };
/** Of two plays near its target, it prefers the one that lays more tiles, which keeps the board open. */
const POINTS_PER_TILE = 1;
const POINTS_PER_BLANK = 4;

function everydayPlays(state: State, lexicon: Lexicon, mostTiles: number, turn: BotTurn): Play[] {
  const name = EVERYDAY_LEXICONS[lexicon.name];
  const everyday = typeof name === 'string' ? turn.lexicons.open(name, lexicon.set.name) : undefined;
  if (everyday?.ok) return generate(state.board, rackToMove(state), everyday.value);
  return generate(state.board, rackToMove(state), lexicon).filter(({ letters }) => letters.length <= mostTiles);
}

/** Levels 1 to 4 play for a score near their target, which wavers from turn to turn, with no thought for the next. */
export function casualMove(state: State, lexicon: Lexicon, turn: BotTurn): string {
  const { board, bag } = state;
  const { set } = lexicon;
  const style = STYLES[turn.level] ?? WEAKEST;
  const target = style.target * (0.6 + turn.random(81) / 100);
  const miss = ({ score, letters, blanks }: Play) =>
    Math.abs(score - target) - POINTS_PER_TILE * letters.length + (blanks === 0 ? 0 : POINTS_PER_BLANK);
  // An operator's own `en` need not hold every everyday word.
  const isGood = (play: Play) => badWords(wordsMade(board, placementOf(play, set), set), lexicon).length === 0;
  const nearest = (plays: Play[]) => plays.sort((one, other) => miss(one) - miss(other)).find(isGood);

  const everyday = style.mostTiles ? nearest(everydayPlays(state, lexicon, style.mostTiles, turn)) : undefined;
  const play = everyday ?? nearest(generate(board, rackToMove(state), lexicon));
  if (play) return scoredMove(board, play, set).move;
  return bag.length < RACK_SIZE ? '-' : `-${writeTiles(rackToMove(state).filter((tile) => tile !== BLANK))}`;
}
