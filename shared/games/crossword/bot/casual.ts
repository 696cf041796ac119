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
  readonly aim: number;
  /** It keeps to everyday words. Where there is no list of them, it lays at most this many tiles instead. */
  readonly modestTiles?: number;
}

const STYLES: Readonly<Record<number, Style>> = {
  1: { aim: 9, modestTiles: 4 },
  2: { aim: 16, modestTiles: 4 },
  3: { aim: 32, modestTiles: 5 },
  4: { aim: 45 },
};

const EVERYDAY_LEXICONS: Readonly<Record<string, string>> = { en: 'en-common' };
/** Of two plays near its aim, it prefers the one that lays more tiles, which keeps the board open. */
const POINTS_PER_TILE = 1;
const POINTS_PER_BLANK = 4;

function modestPlays(state: State, lexicon: Lexicon, mostTiles: number, turn: BotTurn): Play[] {
  const name = EVERYDAY_LEXICONS[lexicon.name];
  const everyday = typeof name === 'string' ? turn.lexicons.open(name, lexicon.set.name) : undefined;
  if (everyday?.ok) return generate(state.board, rackToMove(state), everyday.value);
  return generate(state.board, rackToMove(state), lexicon).filter(({ letters }) => letters.length <= mostTiles);
}

/** Levels 1 to 4 play for a score near their aim, which wavers from turn to turn, with no thought for the next. */
export function casualMove(state: State, lexicon: Lexicon, turn: BotTurn): string {
  const { board, bag } = state;
  const { set } = lexicon;
  const style = STYLES[turn.level] ?? STYLES[1]!;
  const aim = style.aim * (0.6 + turn.random(81) / 100);
  const miss = ({ score, letters, blanks }: Play) =>
    Math.abs(score - aim) - POINTS_PER_TILE * letters.length + (blanks === 0 ? 0 : POINTS_PER_BLANK);
  // An operator's own `en` need not hold every everyday word.
  const isGood = (play: Play) => badWords(wordsMade(board, placementOf(play, set), set), lexicon).length === 0;
  const nearest = (plays: Play[]) => plays.sort((one, other) => miss(one) - miss(other)).find(isGood);

  const modest = style.modestTiles ? nearest(modestPlays(state, lexicon, style.modestTiles, turn)) : undefined;
  const play = modest ?? nearest(generate(board, rackToMove(state), lexicon));
  if (play) return scoredMove(board, play, set).move;
  return bag.length < RACK_SIZE ? '-' : `-${writeTiles(rackToMove(state).filter((tile) => tile !== BLANK))}`;
}
