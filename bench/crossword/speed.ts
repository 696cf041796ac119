import { readFile } from 'node:fs/promises';
import { type Row, readBoard, readRack } from '../../shared/games/crossword/notation/position.ts';
import { generate, type Position } from '../../shared/games/crossword/rules/generator.ts';
import type { Play } from '../../shared/games/crossword/rules/plays.ts';
import { rackToMove } from '../../shared/games/crossword/rules/state.ts';
import { variantOf } from '../../shared/games/crossword/rules/variant.ts';
import { compileLexicon } from '../../shared/words/compile.ts';
import { type Lexicon, lexiconsOf } from '../../shared/words/lexicon.ts';
import { BLANK, tileSet } from '../../shared/words/tiles.ts';
import { median, rounded } from '../statistics.ts';
import { english, orThrow, playGame, topScore } from './self-play.ts';

interface Timing {
  readonly moves: number;
  readonly ms: number;
}

export interface CrosswordSpeed {
  /** The median, over positions, of the median time to generate and score every move. Null with no such position. */
  readonly crosswordMsNoBlank: number | null;
  readonly crosswordMsOneBlank: number | null;
  readonly crosswordMsTwoBlanks: number | null;
  readonly details: object;
}

interface Counted extends Position {
  /** The number of moves, if the file states it. */
  readonly count?: number;
}

const GAMES = 24;
const WARM_UP_ROUNDS = 10;
const ROUNDS = 31;
const LONGEST_RUN_MS = 8_000;

/** From turns 8 to 15 of seeded games, each with no, one and two blanks on the rack. */
function ownPositions(): Counted[] {
  return Array.from({ length: GAMES }, (_, seed) => playGame([topScore, topScore], seed)[8 + (seed % 8)] ?? [])
    .flat()
    .flatMap((state) => {
      const letters = [...rackToMove(state), ...state.bag].filter((tile) => tile !== BLANK);
      const rackWith = (blanks: number) => letters.slice(0, rackToMove(state).length).fill(BLANK, 0, blanks);
      return [0, 1, 2].map((blanks) => ({ variant: state.variant, board: state.board, rack: rackWith(blanks) }));
    });
}

async function positionsIn(file: string): Promise<Counted[]> {
  const listed: { board: Row[]; rack: Row; count?: number }[] = JSON.parse(await readFile(file, 'utf8'));
  const variant = variantOf(tileSet('en'));
  return listed.map(({ board, rack, count }) => ({
    variant,
    board: orThrow(readBoard(board, variant)),
    rack: orThrow(readRack(rack, variant)),
    count,
  }));
}

async function lexiconIn(wordList: string): Promise<Lexicon> {
  const { file } = orThrow(compileLexicon(await readFile(wordList), 'en'));
  return orThrow(lexiconsOf({ given: () => file }).open('given'));
}

function allPlays(position: Position, lexicon: Lexicon): Play[] {
  const plays: Play[] = [];
  generate(position, lexicon, (play) => plays.push(play));
  return plays;
}

/** The positions take turns, so that none runs with the processor's caches and branches primed by itself. */
function time(positions: readonly Counted[], lexicon: Lexicon): Timing[] {
  const timed = positions.map((position) => ({ position, times: [] as number[] }));
  const deadline = performance.now() + LONGEST_RUN_MS;
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS && performance.now() < deadline; round++) {
    for (const { position, times } of timed) {
      const started = performance.now();
      allPlays(position, lexicon);
      times.push(performance.now() - started);
    }
  }
  return timed.map(({ position, times }) => ({
    moves: allPlays(position, lexicon).length,
    ms: median(times.slice(-ROUNDS)),
  }));
}

function checkCounts(positions: readonly Counted[], lexicon: Lexicon): void {
  for (const [index, position] of positions.entries()) {
    const { count } = position;
    const moves = allPlays(position, lexicon).length;
    if (count !== undefined && count !== moves) {
      throw new Error(`Position ${index + 1} should have ${count} moves, but with this word list it has ${moves}`);
    }
  }
}

const middleOf = (timings: readonly Timing[], figure: keyof Timing): number | null =>
  timings.length === 0 ? null : rounded(median(timings.map((timing) => timing[figure])));

export async function crosswordSpeed(options: { positions?: string; wordList?: string } = {}): Promise<CrosswordSpeed> {
  const lexicon = options.wordList ? await lexiconIn(options.wordList) : english();
  const positions = options.positions ? await positionsIn(options.positions) : ownPositions();
  if (options.wordList) checkCounts(positions, lexicon);
  const withBlanks = (count: number) =>
    positions.filter(({ rack }) => rack.filter((tile) => tile === BLANK).length === count);
  const timings = [0, 1, 2].map((blanks) => time(withBlanks(blanks), lexicon));
  const [none = null, one = null, two = null] = timings.map((group) => middleOf(group, 'ms'));
  const details = { positions: positions.length, medianMoves: timings.map((group) => middleOf(group, 'moves')) };
  return { crosswordMsNoBlank: none, crosswordMsOneBlank: one, crosswordMsTwoBlanks: two, details };
}
