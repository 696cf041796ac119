import { type Board, emptyBoard } from '../../../../shared/games/crossword/rules/board.ts';
import { distributionOf, writeDistribution } from '../../../../shared/games/crossword/rules/distribution.ts';
import { type Variant, type VariantOptions, variantOf } from '../../../../shared/games/crossword/rules/variant.ts';
import { type TileSetName, tileSet } from '../../../../shared/words/tiles.ts';
import { pointsIn, signed } from '../../phrases.ts';
import type { HistoryEntry, ReviewUi, Scene } from '../game-ui.ts';
import { laidBy, squaresOfMove } from './notation.ts';
import { historyOf, textOf } from './score-sheet.ts';
import { StudyBoard } from './study-board.tsx';

const MOST_BINGOS_NAMED = 8;

interface Rules extends VariantOptions {
  readonly tiles?: TileSetName;
  readonly lexicon?: string | null;
}

/** The head of a GCG record with these rules. Each player's nick is the number of their seat. */
const headerOf = ({ layout, set, rackSize, bingoBonus }: Variant, { lexicon }: Rules, seats: number): string[] => [
  ...Array.from({ length: seats }, (_, seat) => `#player${seat + 1} ${seat}`),
  ...(lexicon ? [`#lexicon ${lexicon}`] : []),
  `#tile-distribution ${set.name}`,
  `#tile-counts ${writeDistribution(distributionOf(set))}`,
  `#board-layout ${layout.join('/')}`,
  `#rack-size ${rackSize}`,
  `#bingo-bonus ${bingoBonus}`,
];

function laysTheSame(move: string, other: string, board: Board): boolean {
  const [laid, otherLaid] = [move, other].map((each) => JSON.stringify(laidBy(each, board)));
  return laid !== '[]' && laid === otherLaid;
}

/** The position after these lines of a score sheet. */
export function crosswordScene(rules: Rules, seats: number, entries: readonly HistoryEntry[]): Scene {
  const variant = variantOf(tileSet(rules.tiles ?? 'en'), rules);
  const { layout, set, rackSize } = variant;
  const standing = entries.filter(({ text, isWithdrawn }) => !isWithdrawn && squaresOfMove(text, layout.length).length);
  const board = [...emptyBoard(layout.length)];
  for (const { text } of standing) for (const { square, tile } of laidBy(text, board)) board[square] = tile;
  const canExchange = set.bag.length - board.filter(Boolean).length >= (seats + 1) * rackSize;
  const shown = { variant, board, canExchange, lastMove: standing.at(-1)?.text };
  return {
    draw: (props) => <StudyBoard {...shown} {...props} />,
    write: (line) => line.map((move) => textOf({ move })).join(', '),
    async judge(client, move, instead) {
      const { seat, rack, best } = instead;
      if (best && laysTheSame(move, best, board)) return { ...instead, move: best, loss: 0, verdict: null };
      const turns = [...standing.map((each) => `>${each.seat}: ${each.text} +0`), `>${seat}: ${rack} ${move} +0`];
      const { moves } = await client.reviewCrossword([...headerOf(variant, rules, seats), ...turns].join('\n'));
      const tried = moves.at(-1);
      if (tried?.badWords?.length) throw new Error(`The word list does not have ${tried.badWords.join(' or ')}`);
      return tried;
    },
  };
}

function bingosIn(words: readonly string[]): string {
  const more = words.length - MOST_BINGOS_NAMED;
  return `${words.slice(0, MOST_BINGOS_NAMED).join(', ')}${more > 0 ? ` and ${more} more` : ''}`;
}

export const crosswordReview: ReviewUi<'crossword'> = {
  clearLead: 120,
  writeEvaluation: signed,
  remarksOn: ({ loss, missedBingos = [], badWords = [] }, isRevealed) => [
    ...(loss > 0 ? [`It gives up ${pointsIn(loss)} of equity.`] : []),
    ...(badWords.length > 0 ? [`The word list does not have ${badWords.join(' or ')}.`] : []),
    ...(missedBingos.length > 0 ? [isRevealed ? `Missed: ${bingosIn(missedBingos)}.` : 'There was a bingo.'] : []),
  ],
  canRetry: ({ move, best }) => move !== 'challenge' && best !== 'challenge',
  sceneOf: ({ options, seats }, moves) => crosswordScene(options, seats.length, historyOf(moves)),
};
