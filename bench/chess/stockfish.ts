// npx tsx bench/chess/stockfish.ts [--games 40] [--nodes MOST] [--adjudicate] [--level 5] [--elo 2000] [--engine PATH]
import { parseArgs } from 'node:util';
import { writeUciLine } from '../../shared/games/chess/notation/algebraic.ts';
import { initialPosition } from '../../shared/games/chess/notation/fen.ts';
import { botPlayer, moveFrom, type Player, playMatch } from './match.ts';
import { STOCKFISH, startEngine } from './uci.ts';

/** Stockfish is bounded by depth, not time, so that a busy machine does not weaken it. */
const STOCKFISH_DEPTH = 12;

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '40' },
    nodes: { type: 'string', default: 'Infinity' },
    adjudicate: { type: 'boolean', default: false },
    level: { type: 'string', default: '5' },
    elo: { type: 'string', default: '2000' },
    engine: { type: 'string', default: STOCKFISH },
  },
});

const engine = startEngine(values.engine);

const stockfish: Player = async (state, moves) => {
  engine.send(
    `position startpos moves ${writeUciLine(initialPosition(), moves).join(' ')}`,
    `go depth ${STOCKFISH_DEPTH}`,
  );
  return moveFrom(state, (await engine.answer()).move);
};

engine.send('uci', 'setoption name UCI_LimitStrength value true', `setoption name UCI_Elo value ${values.elo}`);
const { rest: name } = await engine.read('id name');
const terms = { games: Number(values.games), adjudicate: values.adjudicate };
const score = await playMatch(botPlayer(Number(values.level), Number(values.nodes)), stockfish, terms);
console.log(`Level ${values.level} against ${name} at ${values.elo} Elo: ${score}`);
engine.quit();
