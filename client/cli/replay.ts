import { statSync } from 'node:fs';
import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { ASSETS, bundledLexicons } from '../../infra/package.ts';
import { replayChess } from '../../shared/games/chess/replay.ts';
import { looksLikeGcg, replayCrossword } from '../../shared/games/crossword/replay.ts';
import type { DistributionName } from '../../shared/games/crossword/rules/distribution.ts';
import type { LayoutName } from '../../shared/games/crossword/rules/premiums.ts';
import { readText } from '../../shared/read-text.ts';
import { withCommas } from '../../shared/text.ts';
import type { TileSetName } from '../../shared/words/tiles.ts';
import type { Client } from '../sdk/index.ts';
import {
  clientFor,
  distributionFlag,
  encodingFlag,
  layoutFlag,
  type Remote,
  tilesFlag,
  tokenFlag,
  urlFlag,
} from './flags.ts';
import { pickFile } from './pick-file.ts';
import { orFail, readFile, say, sayJson, warn } from './terminal.ts';

const PROGRESS_MS = 500;

type ChessGame = Awaited<ReturnType<Client['replayChess']>>['games'][number];

interface Flags extends Remote {
  readonly onIllegal?: 'stop' | 'skip';
  readonly tiles?: TileSetName;
  readonly layout?: LayoutName;
  readonly distribution?: DistributionName;
  readonly lexicon?: string;
  readonly brief?: boolean;
  readonly encoding?: string;
  readonly json?: boolean;
}

/** Counts games on standard error, once the replay has taken long enough for anyone to wonder. */
function progress(): (games: number) => void {
  let shownAt = Date.now();
  return (games) => {
    if (Date.now() - shownAt < PROGRESS_MS) return;
    shownAt = Date.now();
    process.stderr.write(`Replayed ${withCommas(games)} games so far${process.stderr.isTTY ? '\r' : '\n'}`);
  };
}

function showChess(
  { tags, steps = [], refusals, plies, ending, fen }: ChessGame,
  index: number,
  all: readonly ChessGame[],
): void {
  const players = tags.White || tags.Black ? `: ${tags.White ?? '?'} - ${tags.Black ?? '?'}` : '';
  if (players || all.length > 1) say(`Game ${index + 1}${players}`);
  const lines = [
    ...refusals.map(({ plies, line, input, detail }) => ({ plies, text: `Line ${line}, "${input}": ${detail}\n` })),
    ...steps.map(({ message, board }, plies) => ({ plies, text: `${message}\n${board}\n` })),
  ];
  for (const { text } of lines.sort((one, other) => one.plies - other.plies)) say(text);
  const refused = refusals.length > 0 ? `, ${refusals.length} refused` : '';
  say(`${plies} ${plies === 1 ? 'move' : 'moves'} played${refused}${ending ? `, ending in ${ending}` : ''}: ${fen}\n`);
}

/** Each of these gives whether the file was faultless. */
async function chess(file: Uint8Array | string, flags: Flags, steps: boolean): Promise<boolean> {
  const options = { onIllegal: flags.onIllegal, steps };
  const replay =
    (await clientFor(flags)?.replayChess(file, options)) ??
    orFail(replayChess(file, { ...options, unlimited: true, onProgress: progress() }));
  if (flags.json) sayJson(replay);
  else replay.games.forEach(showChess);
  return replay.games.every(({ refusals }) => refusals.length === 0);
}

async function crossword(file: Uint8Array | string, flags: Flags, steps: boolean): Promise<boolean> {
  const { tiles, layout, distribution, lexicon } = flags;
  const options = { tiles, layout, distribution, lexicon, steps };
  const replay =
    (await clientFor(flags)?.replayCrossword(file, options)) ??
    orFail(replayCrossword(file, options, bundledLexicons()));
  if (flags.json) sayJson(replay);
  else {
    for (const { message, board } of steps ? replay.events : []) say(`${message}\n${board}\n`);
    for (const { line, badWords = [] } of replay.events) {
      if (badWords.length > 0) say(`Line ${line} makes ${badWords.join(', ')}, which the lexicon does not have`);
    }
    for (const { line, recorded, computed } of replay.mismatches) {
      say(`Line ${line} records ${recorded} points, but it scores ${computed}`);
    }
    say(replay.players.map(({ name, score }) => `${name} ${score}`).join(', '));
  }
  return replay.mismatches.length === 0;
}

async function replay(path: string = join(ASSETS, 'samples'), flags: Flags): Promise<void> {
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const chosen = isFolder ? await pickFile(path, flags.json ? warn : say) : path;
  const file = readFile(chosen, flags.encoding);
  const read = /\.gcg$/i.test(chosen) || looksLikeGcg(readText(file)) ? crossword : chess;
  if (!(await read(file, flags, !flags.json && !flags.brief))) process.exitCode = 1;
}

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description('Replay a chess move list, PGN or GCG, with each message and board')
    .argument('[file-or-folder]', 'a folder, or nothing for the samples, offers files to pick from')
    .addOption(new Option('--on-illegal <what>', 'at a refused chess move (default: stop)').choices(['stop', 'skip']))
    .addOption(encodingFlag())
    .addOption(tilesFlag())
    .addOption(layoutFlag())
    .addOption(distributionFlag())
    .option('--lexicon <name>', "check a GCG record's words against this list")
    .option('--brief', 'print only the refusals and how each game ended')
    .option('--json', 'print what the replay route gives')
    .addOption(urlFlag())
    .addOption(tokenFlag())
    .addHelpText(
      'after',
      '\nExits with 1 if a move was refused or wrongly scored, and with 2 if the file cannot be read.',
    )
    .action(replay);
}
