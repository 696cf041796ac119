// npx tsx bench/chess/training/label.ts [--positions 1610900] [--seed 1] [--engine PATH] FILE
//
// Stockfish plays itself at a glance, with lapses, and the score that it gives each quiet position is written down.
// The side that leads lapses most, which brings what amateurs' games have: level chances with unequal material,
// exposed kings and loose pieces.
import { appendFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { isQuiet } from '../../../shared/games/chess/bot/ply.ts';
import { initialPosition, writeFen } from '../../../shared/games/chess/notation/fen.ts';
import { endingOf } from '../../../shared/games/chess/rules/endings.ts';
import { legalMoves } from '../../../shared/games/chess/rules/legal-moves.ts';
import type { Move } from '../../../shared/games/chess/rules/move.ts';
import { advance, type ChessState, occurrences, startFrom } from '../../../shared/games/chess/rules/state.ts';
import { pick, seededRandom } from '../../../shared/random.ts';
import { botPlayer, moveFrom } from '../match.ts';
import { STOCKFISH, startEngine } from '../uci.ts';
import { sampleOf } from './samples.ts';

const DEPTH = 2;
/** Played side by side, so that the engine never waits for its next question. */
const GAMES_AT_ONCE = 500;
const OPENING_MOVES = 5;
const LEAD = 150;
const DECISIVE_LEAD = 800;
const MOST_IDLE_PLIES = 24;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    positions: { type: 'string', default: '1610900' },
    seed: { type: 'string', default: '1' },
    engine: { type: 'string', default: STOCKFISH },
  },
});
const [file] = positionals;
if (!file) throw new Error('Name the file to write');

const random = seededRandom(Number(values.seed));
const engine = startEngine(values.engine);
const beginner = botPlayer(1);
const newGame = () => startFrom(initialPosition());

function lapsePercent({ position }: ChessState, score: number): number {
  if (position.moveNumber <= OPENING_MOVES) return 30;
  if (Math.abs(score) < LEAD) return 12;
  return score > 0 ? 25 : 4;
}

const lapse = async (state: ChessState): Promise<Move> =>
  random(2) === 0 ? pick(legalMoves(state.position), random) : beginner(state, []);

const isOver = (state: ChessState, score: number) =>
  (Math.abs(score) > DECISIVE_LEAD && random(6) === 0) ||
  state.position.halfmoveClock > MOST_IDLE_PLIES ||
  occurrences(state) > 2 ||
  endingOf(state) !== null;

writeFileSync(file, '');
const games = Array.from({ length: GAMES_AT_ONCE }, newGame);
for (let written = 0; written < Number(values.positions); ) {
  engine.send(...games.map(({ position }) => `position fen ${writeFen(position)}\ngo depth ${DEPTH}`));
  const samples: Buffer[] = [];
  for (const [index, state] of games.entries()) {
    const { position } = state;
    const { move, score } = await engine.answer();
    const best = moveFrom(state, move);
    const isNew = position.moveNumber > 2 && occurrences(state) === 1;
    if (isNew && !position.isCheck() && isQuiet(position, best)) samples.push(sampleOf(position, score));
    const next = advance(state, random(100) < lapsePercent(state, score) ? await lapse(state) : best);
    games[index] = isOver(next, score) ? newGame() : next;
  }
  appendFileSync(file, Buffer.concat(samples));
  written += samples.length;
}
engine.quit();
