import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { coldStart } from './backend/cold-start.ts';
import { cost } from './backend/cost.ts';
import { peakMemory } from './backend/memory.ts';
import { scaling } from './backend/scaling.ts';
import { throughput } from './backend/throughput.ts';
import { type Bar, chart, isMet } from './chart.ts';
import { chessReviewSeconds } from './chess/review-speed.ts';
import { perftVsFastestNpm, pgnVsFastestNpm } from './chess/speed.ts';
import { crosswordSpeed } from './crossword/speed.ts';
import { readers } from './readers.ts';
import { rounded } from './statistics.ts';
import { pairingSpeed } from './tournament/speed.ts';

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

const command = new Command('npm run bench --')
  .argument('[files...]', 'inputs to use instead of its own: PGN files, crossword positions (.json), a word list')
  .option('--json', 'print only one object, of the figures that have targets')
  .option(
    '--only <parts>',
    'of: cold-start,cost,throughput,perft,pgn,review,crossword,pairing,scaling,memory,readers',
    (text) => text.split(','),
  )
  .option('--chart <file>', 'draw the figures as SVG')
  .parse();
const flags = command.opts<{ json?: boolean; only?: string[]; chart?: string }>();
const pgnFiles = command.args.filter((file) => /\.pgn$/i.test(file));
const positions = command.args.find((file) => /\.json$/i.test(file));
const wordList = command.args.find((file) => !/\.(pgn|json)$/i.test(file));

const scratch = mkdtempSync(join(tmpdir(), 'yourmove-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

const named = (name: string) => (measure: { value: number; details: object }) => ({
  [name]: measure.value,
  details: measure.details,
});

const PARTS: Record<string, () => Promise<{ details: object }>> = {
  // First, since a child process starts with its parent's peak.
  memory: () => peakMemory(scratch, flags.json),
  'cold-start': () => coldStart(scratch),
  cost,
  throughput: () => throughput(scratch).then(named('movesPerSecondVsBoardgameIo')),
  perft: () => perftVsFastestNpm().then(named('perftVsFastestNpm')),
  pgn: () => pgnVsFastestNpm(pgnFiles).then(named('pgnVsFastestNpm')),
  review: () => chessReviewSeconds().then(named('chessReviewSeconds')),
  crossword: () => crosswordSpeed({ positions, wordList }),
  pairing: async () => pairingSpeed(),
  ...(!flags.json && {
    scaling: async () => ({ details: await scaling() }),
    readers: async () => ({ details: await readers() }),
  }),
};

const unknown = flags.only?.find((part) => !(part in PARTS));
if (unknown) command.error(`--only takes ${Object.keys(PARTS).join(',')}, not "${unknown}"`);

const figures: Record<string, number | null> = {};
for (const [part, measure] of Object.entries(PARTS)) {
  if (flags.only && !flags.only.includes(part)) continue;
  const { details, ...found } = await measure();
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
