import type { Lexicon } from '../../../words/lexicon.ts';
import { writeTiles } from '../../../words/spelling.ts';
import { BLANK } from '../../../words/tiles.ts';
import type { BotTurn } from '../../game.ts';
import { placementOf, positionOf, scoredMove } from '../referee/hints.ts';
import { generate } from '../rules/generator.ts';
import type { Play } from '../rules/plays.ts';
import { badWords, wordsMade } from '../rules/scoring.ts';
import { canExchange, rackToMove, type State } from '../rules/state.ts';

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

function everydayLexicon({ name, set }: Lexicon, turn: BotTurn): Lexicon | undefined {
  const everyday = EVERYDAY_LEXICONS[name];
  const opened = typeof everyday === 'string' ? turn.lexicons.open(everyday, set.name) : undefined;
  return opened?.ok ? opened.value : undefined;
}

/** Levels 1 to 4 play for a score near their target, which wavers from turn to turn, with no thought for the next. */
export function casualMove(state: State, lexicon: Lexicon, turn: BotTurn): string {
  const { board, variant } = state;
  const { set } = variant;
  const style = STYLES[turn.level] ?? WEAKEST;
  const target = style.target * (0.6 + turn.random(81) / 100);
  const miss = ({ score, letters, blanks }: Play) =>
    Math.abs(score - target) - POINTS_PER_TILE * letters.length + (blanks === 0 ? 0 : POINTS_PER_BLANK);
  // An operator's own `en` need not hold every everyday word.
  const isGood = (play: Play) => badWords(wordsMade(board, placementOf(play, set), variant), lexicon).length === 0;

  function nearest(words: Lexicon, mostTiles = Infinity): Play | undefined {
    let best: Play | undefined;
    generate(positionOf(state), words, (play) => {
      if (play.letters.length <= mostTiles && (!best || miss(play) < miss(best)) && isGood(play)) best = play;
    });
    return best;
  }

  function plainPlay(mostTiles: number): Play | undefined {
    const everyday = everydayLexicon(lexicon, turn);
    return everyday ? nearest(everyday) : nearest(lexicon, mostTiles);
  }

  const play = (style.mostTiles ? plainPlay(style.mostTiles) : undefined) ?? nearest(lexicon);
  if (play) return scoredMove(board, play, set).move;
  return canExchange(state) ? `-${writeTiles(rackToMove(state).filter((tile) => tile !== BLANK))}` : '-';
}
