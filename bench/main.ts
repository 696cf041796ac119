import { fork } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { type Bar, chart, isMet } from './chart.ts';
import { type Inputs, type Measured, PARTS } from './parts.ts';
import { rounded } from './statistics.ts';

process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';

const AT_MOST = {
  coldStartVsBareSdk: 1.2,
  coldStartVsExpress: 0.75,
  storeRoundTripsPerMove: 2,
  dollarsPerMillionMoves: 3,
  gamesPeakMegabytes: 128,
  chessReviewSeconds: 5,
};
const AT_LEAST = { movesPerSecondVsBoardgameIo: 0.8, perftVsFastestNpm: 7, pgnVsFastestNpm: 3 };
const AT_MOST_MS = {
  crosswordMsNoBlank: 0.2,
  crosswordMsOneBlank: 2,
  crosswordMsTwoBlanks: 6,
  pairingMs150: 1000,
  pairingMs300: 5000,
  pairingMs500: 30_000,
};
const WITHOUT_TARGETS = ['scaling', 'readers'];

const command = new Command('npm run bench --')
  .argument('[files...]', 'inputs to use instead of its own: PGN files, crossword positions (.json), a word list')
  .option('--json', 'print only one object, of the figures that have targets')
  .option('--only <parts>', `of: ${Object.keys(PARTS)}`, (text) => text.split(','))
  .option('--chart <file>', 'draw the figures as SVG')
  .parse();
const flags = command.opts<{ json?: boolean; only?: string[]; chart?: string }>();
const unknown = flags.only?.find((part) => !(part in PARTS));
if (unknown) command.error(`--only takes ${Object.keys(PARTS)}, not "${unknown}"`);

const inputs: Inputs = {
  scratch: mkdtempSync(join(tmpdir(), 'yourmove-bench-')),
  isBrief: flags.json === true,
  pgnFiles: command.args.filter((file) => /\.pgn$/i.test(file)),
  positions: command.args.find((file) => /\.json$/i.test(file)),
  wordList: command.args.find((file) => !/\.(pgn|json)$/i.test(file)),
};
process.on('exit', () => rmSync(inputs.scratch, { recursive: true, force: true }));

const measure = (part: string): Promise<Measured> =>
  new Promise((resolve, reject) =>
    fork(new URL('run-part.ts', import.meta.url), [part, JSON.stringify(inputs)])
      .once('message', resolve)
      .once('close', () => reject(new Error(`The part "${part}" failed`))),
  );

const figures: Record<string, number | null> = {};
for (const part of flags.only ?? Object.keys(PARTS)) {
  if (flags.json && WITHOUT_TARGETS.includes(part)) continue;
  const { details, ...found } = await measure(part);
  Object.assign(figures, found);
  if (!flags.json) console.log(`${part}: ${JSON.stringify(details, null, 2)}`);
}

const bars = Object.entries({ ...AT_MOST, ...AT_LEAST, ...AT_MOST_MS }).flatMap(([label, target]): Bar[] => {
  const value = figures[label];
  return typeof value === 'number' ? [{ label, target, value: rounded(value), isCeiling: !(label in AT_LEAST) }] : [];
});
if (flags.chart) writeFileSync(flags.chart, chart(bars));
if (flags.json) console.log(JSON.stringify(figures));
else
  console.table(
    Object.fromEntries(bars.map((bar) => [bar.label, { value: bar.value, target: bar.target, met: isMet(bar) }])),
  );
