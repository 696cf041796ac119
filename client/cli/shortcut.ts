import { randomInt } from 'node:crypto';
import { InvalidArgumentError } from 'commander';
import { bundledLexicons } from '../../infra/package.ts';
import { setUp, shortcut } from '../../shared/games/shortcut/game.ts';
import type { Tile } from '../../shared/games/shortcut/state.ts';
import { orFail, type ReadLine, say } from './terminal.ts';

const PLAYER = { seats: [0], over: false };

export function readHand(text: string): Tile[] {
  const tiles = text.split(/[\s,]+/).filter(Boolean);
  if (tiles.length < 1 || tiles.length > 8 || !tiles.every((tile) => /^[a-z]\d{1,2}$/i.test(tile))) {
    throw new InvalidArgumentError('Expected one to eight letters, each with its points, such as v3,u4,n2.');
  }
  return tiles.map((tile) => ({ letter: tile.charAt(0), points: Number(tile.slice(1)) }));
}

/** Asks until it has something that could be a move. When the input ends, the player quits. */
async function askMove(readLine: ReadLine, squares: number): Promise<string> {
  for (;;) {
    say(`Where would you like to move? (0-${squares - 1}, ${squares} to quit)`);
    const position = await readLine();
    if (position === undefined || position === String(squares) || position.toLowerCase() === 'quit') return 'quit';
    if (/^\d+$/.test(position) && Number(position) < squares) {
      say('What letter would you like to play?');
      const letter = await readLine();
      return letter === undefined ? 'quit' : `${position} ${letter}`;
    }
    say(`"${position}" is not a position on the board`, '');
  }
}

/** The console game, played straight on the domain. */
export async function playShortcut(options: { hand?: Tile[]; lexicon?: string }, readLine: ReadLine): Promise<void> {
  const world = { random: (below: number) => randomInt(below), lexicons: bundledLexicons(), dryRun: false };
  let state = shortcut.start(orFail(setUp(options, world)), 1);
  say('*** Welcome To Shortcut Scrabble ***', '', shortcut.board(state, PLAYER), '');
  while (!shortcut.result(state)) {
    const move = shortcut.judge(state, await askMove(readLine, state.strip.length), world);
    if (!move.ok) {
      say(move.detail, '');
      continue;
    }
    const before = state;
    state = shortcut.apply(before, move.value);
    const { message } = shortcut.describe({ seat: 0, move: move.value, before, after: state }, PLAYER);
    if (state.hasQuit) return say('', message);
    say(message, '', shortcut.board(state, PLAYER), '');
  }
  say('Bye!');
}
