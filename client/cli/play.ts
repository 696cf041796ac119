import { type Command, Option } from 'commander';
import { WebSocket } from 'ws';
import type { Tile } from '../../shared/games/shortcut/state.ts';
import { Client, type Game, type NewGame } from '../sdk/index.ts';
import { distributionFlag, layoutFlag, type Remote, tilesFlag, tokenFlag, urlFlag, wholeNumber } from './flags.ts';
import { playGame } from './game-loop.ts';
import { loadLocalHost } from './serve.ts';
import { playShortcut, readHand } from './shortcut.ts';
import { type ReadLine, say, withInput } from './terminal.ts';

interface Flags extends Remote {
  readonly level: number;
  readonly second?: boolean;
  readonly friend?: boolean;
  readonly game?: string;
  readonly name: string;
  readonly hand?: Tile[];
  readonly fen?: string;
  readonly tiles?: string;
  readonly lexicon?: string;
  readonly challenge?: string;
  readonly layout?: string;
  readonly distribution?: string;
}

function newGame(kind: string, flags: Flags): NewGame {
  const { level, second, friend, hand, fen, tiles, lexicon, challenge, layout, distribution } = flags;
  const seats: NewGame['seats'] = [{ player: 'me' }];
  if (kind !== 'shortcut') seats.push(friend ? { open: true } : { bot: level });
  const options = { hand, fen, tiles, lexicon, challenge, layout, distribution };
  return { kind, seats: second ? seats.reverse() : seats, options };
}

async function joinOrResume(api: Client, id: string): Promise<Game> {
  const game = await api.getGame(id);
  return game.mySeats.some((seat) => game.seats[seat]?.joined) ? game : api.join(game);
}

async function playRemotely(kind: string, url: string, flags: Flags, readLine: ReadLine): Promise<void> {
  const token = flags.token ?? (await new Client({ url }).signUp(flags.name)).token;
  const api = new Client({ url, token, WebSocket });
  const game = flags.game ? await joinOrResume(api, flags.game) : await api.createGame(newGame(kind, flags));
  const command = `yourmove play ${game.kind} --url ${url} --game ${game.id}`;
  if (game.status === 'waiting') say(`Waiting for a friend, who can join with: ${command}`);
  if (await playGame(api, game, readLine)) return;
  say(`To go on later: ${command}${flags.token ? ', with your token' : ` --token ${token}`}`);
}

/** A game against a bot runs on a host of its own, in memory, so it is the very game that a deployment gives. */
async function playLocally(kind: string, flags: Flags, readLine: ReadLine): Promise<void> {
  if (flags.friend || flags.game) throw new Error('--friend and --game need a deployment: give its --url');
  if (kind === 'shortcut') return playShortcut({ hand: flags.hand, lexicon: flags.lexicon }, readLine);
  const { url, close } = await (await loadLocalHost()).startLocal({ lexicons: { fr: true, es: true } });
  try {
    const guest = new Client({ url, WebSocket });
    const api = guest.withToken((await guest.signUp(flags.name)).token);
    await playGame(api, await api.createGame(newGame(kind, flags)), readLine);
  } finally {
    await close();
  }
}

const EXAMPLES = `
Examples:
  yourmove play shortcut --hand v3,u4,n2,y0,g3,i0,m3,a0
  yourmove play chess --level 3 --second
  yourmove play crossword --layout large --distribution large
  yourmove play crossword --url https://games.example --friend`;

export function addPlay(program: Command): void {
  program
    .command('play')
    .description('Play in the terminal: against a bot, or on a deployment against a friend')
    .argument('<kind>', 'shortcut, chess, crossword, or with --url any kind deployed there')
    .option('--level <n>', "the bot's level, from 1 to 5", wholeNumber(1, 5), 2)
    .option('--second', 'let the other side start: in chess, play Black')
    .option('--hand <letters>', 'shortcut: the hand, such as v3,u4,n2', readHand)
    .option('--fen <fen>', 'chess: the position to start from')
    .addOption(tilesFlag())
    .option('--lexicon <name>', 'the word list')
    .option('--challenge <rule>', 'crossword: void, single, five-point, ten-point or double')
    .addOption(layoutFlag())
    .addOption(distributionFlag())
    .addOption(urlFlag())
    .addOption(tokenFlag())
    .option('--name <name>', 'your name, if you have no token', 'Player')
    .addOption(new Option('--friend', 'leave the other seat open').conflicts('game'))
    .option('--game <id>', 'join a game, or go on with one')
    .addHelpText('after', EXAMPLES)
    .action((kind: string, flags: Flags) =>
      withInput((readLine) =>
        flags.url ? playRemotely(kind, flags.url, flags, readLine) : playLocally(kind, flags, readLine),
      ),
    );
}
