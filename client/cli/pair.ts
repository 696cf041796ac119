import { type Command, Option } from 'commander';
import { pairFile } from '../../shared/tournament/pair-file.ts';
import { SYSTEMS, type System } from '../../shared/tournament/tournament.ts';
import type { Client } from '../sdk/index.ts';
import { clientFor, encodingFlag, type Remote, tokenFlag, urlFlag, wholeNumber } from './flags.ts';
import { orFail, readFile, say, sayJson } from './terminal.ts';

type PairedRound = Awaited<ReturnType<Client['pairFile']>>;

interface Flags extends Remote {
  readonly round?: number;
  readonly system?: System;
  readonly cycles?: number;
  readonly encoding?: string;
  readonly json?: boolean;
}

function table(rows: readonly (string | number)[][]): string[] {
  const cells = rows.map((row) => row.map(String));
  const widths = cells[0]?.map((_, column) => Math.max(...cells.map((row) => row[column]?.length ?? 0))) ?? [];
  return cells.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}

function showPairs({ round, pairs, bye, standings }: PairedRound): void {
  const labels = new Map(standings.map(({ number, name, points }) => [number, `${number}. ${name} (${points})`]));
  const boards = pairs.map((pair, board) => [board + 1, ...pair.map((number) => labels.get(number) ?? number)]);
  say(`Round ${round}`, ...table([['Board', 'White', 'Black'], ...boards]));
  if (bye !== null) say(`Bye: ${labels.get(bye)}`);
}

function showStandings({ standings }: PairedRound): void {
  const heading = ['Rank', 'Name', 'Points', ...Object.keys(standings[0]?.tieBreaks ?? {})];
  const rows = standings.map(({ rank, name, points, tieBreaks }) => [rank, name, points, ...Object.values(tieBreaks)]);
  say('Final standings', ...table([heading, ...rows]));
}

async function pair(path: string, flags: Flags): Promise<void> {
  const file = readFile(path, flags.encoding);
  const options = { round: flags.round, system: flags.system, cycles: flags.cycles };
  const paired =
    (await clientFor(flags)?.pairFile(file, options)) ?? orFail(pairFile(file, { ...options, unlimited: true }));
  if (flags.json) sayJson(paired);
  else if (paired.round === null) showStandings(paired);
  else showPairs(paired);
}

export function addPair(program: Command): void {
  program
    .command('pair')
    .description('Pair a round of a tournament in a TRF file, or after the last give the final standings')
    .argument('<file>', 'or - for standard input')
    .option('--round <number>', 'one that was held is paired again (default: the next)', wholeNumber(1, 9999))
    .addOption(new Option('--system <name>', '(default: as the file says, else swiss)').choices(SYSTEMS))
    .option('--cycles <number>', 'how often each two meet in a round robin', wholeNumber(1, 2))
    .addOption(encodingFlag())
    .option('--json', 'print what the pairings route gives')
    .addOption(urlFlag())
    .addOption(tokenFlag())
    .addHelpText('after', '\nExits with 2 if the file cannot be read, or if no pairing is legal.')
    .action(pair);
}
