// npx tsx bench/chess/agreement.ts [--games 40] [--engine PATH] FILE.json
//
// How far the review's verdicts agree with a stronger engine's. The file is a list of games, each with its `moves` and
// White's `centipawns` after each. If there is no such file, it is made of seeded games that Stockfish evaluates.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { forWhite } from '../../shared/games/chess/bot/score.ts';
import { writeUciLine } from '../../shared/games/chess/notation/algebraic.ts';
import { readGames } from '../../shared/games/chess/records/games.ts';
import { chancesOf, lossOf, THRESHOLDS } from '../../shared/games/chess/review/chances.ts';
import { reviewChess } from '../../shared/games/chess/review/review.ts';
import { finish } from '../../shared/review/review.ts';
import { sum } from '../statistics.ts';
import { amateurGame } from './match.ts';
import { STOCKFISH, startEngine } from './uci.ts';

interface EvaluatedGame {
  readonly moves: string;
  readonly centipawns: readonly number[];
}

const STOCKFISH_NODES = 30_000;
const MOST_PLIES = 80;
const OPENING_EVALUATION = 15;
const [, MISTAKE, BLUNDER] = THRESHOLDS;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string', default: '40' }, engine: { type: 'string', default: STOCKFISH } },
});
const [file] = positionals;
if (!file) throw new Error('Name the file of games');

async function evaluateGames(count: number): Promise<EvaluatedGame[]> {
  const engine = startEngine(values.engine);
  const games: EvaluatedGame[] = [];
  while (games.length < count) {
    const { start, steps } = amateurGame(games.length + 1, MOST_PLIES);
    const moves = writeUciLine(
      start.position,
      steps.map(({ move }) => move),
    );
    const centipawns: number[] = [];
    for (let plies = moves.length; plies > 0; plies--) {
      engine.send(`position startpos moves ${moves.slice(0, plies).join(' ')}`, `go nodes ${STOCKFISH_NODES}`);
      centipawns.unshift(forWhite((await engine.answer()).score, plies % 2));
    }
    games.push({ moves: moves.join(' '), centipawns });
  }
  engine.quit();
  return games;
}

function compare({ moves, centipawns }: EvaluatedGame) {
  const [game] = readGames(`1. ${moves}`);
  if (!game?.ok) throw new Error(game?.detail ?? 'A game has no moves');
  return finish(reviewChess(game.value)).moves.map(({ seat, evaluation, loss }, ply) => ({
    ours: loss,
    theirs: lossOf(centipawns[ply - 1] ?? OPENING_EVALUATION, centipawns[ply]!, seat),
    gap: Math.abs(chancesOf(evaluation) - chancesOf(centipawns[ply]!)),
  }));
}

if (!existsSync(file)) writeFileSync(file, JSON.stringify(await evaluateGames(Number(values.games))));
const games: EvaluatedGame[] = JSON.parse(readFileSync(file, 'utf8'));
const moves = games.slice(0, Number(values.games)).flatMap(compare);

function share(judge: 'ours' | 'theirs', witness: 'ours' | 'theirs'): string {
  const blunders = moves.filter((move) => move[judge] >= BLUNDER);
  const agreed = blunders.filter((move) => move[witness] >= MISTAKE).length;
  return `${((100 * agreed) / blunders.length).toFixed(1)}% (${agreed} of ${blunders.length})`;
}

console.log(`Their blunders found: ${share('theirs', 'ours')}. Ours confirmed: ${share('ours', 'theirs')}`);
console.log(`Mean gap in winning chances: ${(sum(moves.map(({ gap }) => gap)) / moves.length).toFixed(4)}`);
