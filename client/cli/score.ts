import { type Command, Option } from 'commander';
import { bundledLexicons } from '../../infra/package.ts';
import { defaultLexicon } from '../../shared/words/lexicon.ts';
import { PREFERENCES, type Preference, type RankedScore, type Ranking, rankWords } from '../../shared/words/rank.ts';
import type { TileSetName } from '../../shared/words/tiles.ts';
import { readWords } from '../../shared/words/word-list.ts';
import { clientFor, encodingFlag, type Remote, tilesFlag, tokenFlag, urlFlag } from './flags.ts';
import { orFail, readFile, say, sayJson } from './terminal.ts';

interface Flags extends Remote {
  readonly prefer?: Preference;
  readonly tiles?: TileSetName;
  readonly lexicon?: string;
  readonly file?: string;
  readonly header?: boolean;
  readonly encoding?: string;
  readonly json?: boolean;
}

function rankLocally(words: readonly string[], { prefer, tiles = 'en', lexicon }: Flags): Ranking {
  const lexicons = bundledLexicons();
  const opened = orFail(lexicons.open(lexicon ?? defaultLexicon(lexicons, tiles), tiles));
  return orFail(rankWords(words, { prefer, tiles, lexicon: opened }));
}

function row({ rank, word, score, bonus, letters, valid }: RankedScore, width: number): string {
  const sum = [...letters.map(({ letter, points }) => `${letter}${points}`), ...(bonus ? [`+ ${bonus} bonus`] : [])];
  const remark = valid === false ? '  (not in the lexicon)' : '';
  return `${String(rank).padStart(3)}. ${word.padEnd(width)} ${String(score).padStart(4)}  ${sum.join(' ')}${remark}`;
}

async function score(typed: string[], flags: Flags): Promise<void> {
  const { prefer, tiles, lexicon, file, header, encoding } = flags;
  if (header && file === undefined) throw new Error('--header skips the first row of a file: give one with --file');
  const words = typed.flatMap((text) => orFail(readWords(text)));
  if (file !== undefined) words.push(...orFail(readWords(readFile(file, encoding), { header })));
  if (words.length === 0) throw new Error('Give some words to score, or a file of them with --file');
  const ranking = (await clientFor(flags)?.rankWords(words, { prefer, tiles, lexicon })) ?? rankLocally(words, flags);
  if (flags.json) return sayJson(ranking);
  const width = Math.max(...ranking.scores.map(({ word }) => word.length));
  say(...ranking.scores.toSorted((one, other) => one.rank - other.rank).map((each) => row(each, width)));
}

export function addScore(program: Command): void {
  program
    .command('score')
    .description('Score words and rank them, best first')
    .argument('[words...]')
    .addOption(new Option('--prefer <ranking>', 'how to rank (default: seven-letters)').choices(PREFERENCES))
    .option('--file <file>', 'read words from a file, or from standard input with -')
    .option('--header', "skip the file's first row")
    .addOption(encodingFlag())
    .addOption(tilesFlag())
    .option('--lexicon <name>', 'the word list to check against')
    .option('--json', 'print what POST /v1/scores gives')
    .addOption(urlFlag())
    .addOption(tokenFlag())
    .addHelpText('after', '\nExample:\n  yourmove score quiz academy --prefer shortest')
    .action(score);
}
