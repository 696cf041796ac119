// npx tsx bench/chess/rival.ts [--games 40] [--nodes MOST] [--adjudicate] [--level 5] CHECKOUT
// Plays a level against the same level of another checkout, such as a release. --nodes cuts the budget of both.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { seededRandom } from '../../shared/random.ts';
import { botPlayer, type Player, playMatch } from './match.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '40' },
    nodes: { type: 'string', default: 'Infinity' },
    adjudicate: { type: 'boolean', default: false },
    level: { type: 'string', default: '5' },
  },
});
const [folder] = positionals;
if (!folder) throw new Error('Name the folder of the other checkout');

const load = (file: string) => import(pathToFileURL(resolve(folder, 'shared/games/chess', file)).href);
const { chooseMove } = await load('bot/bot.ts');
const { levelOf } = await load('bot/levels.ts');
const { initialPosition } = await load('notation/fen.ts');
const { advance, startFrom } = await load('rules/state.ts');

const [level, nodes] = [Number(values.level), Number(values.nodes)];
const turn = { level, milliseconds: Infinity, random: seededRandom(level), now: () => 0 };
const settings = { ...levelOf(level), nodes: Math.min(levelOf(level).nodes, nodes) };

/** It replays the game by its own rules: a move is the same number in every version, but a position is not. */
const rival: Player = (_, moves) => {
  const state = moves.reduce((before, move) => advance(before, move), startFrom(initialPosition()));
  return chooseMove(state, turn, settings);
};

const terms = { games: Number(values.games), adjudicate: values.adjudicate };
const score = await playMatch(botPlayer(level, nodes), rival, terms);
console.log(`Level ${level} against that of ${folder}: ${score}`);
