import { randomInt } from 'node:crypto';
import { availableParallelism, cpus } from 'node:os';
import { howToRepeat, simulate } from './simulate.ts';

/** Each round has a fresh store and the next seed, so that a failure is repeated in a minute, not in the whole soak. */
const OPERATIONS_PER_ROUND = 5000;
const VIOLATIONS = [
  'lost',
  'doubled',
  'refused',
  'forked',
  'misrated',
  'mislisted',
  'misrun',
  'unannounced',
  'pending',
  'error',
];

const [total = 100_000, firstSeed = randomInt(2 ** 30)] = process.argv.slice(2).map(Number);
if (!(Number.isInteger(total) && total > 0 && Number.isInteger(firstSeed))) {
  console.error('Usage: npm run soak -- [operations] [seed]');
  process.exit(2);
}

const sums = { Done: {}, 'Faults injected': {}, Violations: Object.fromEntries(VIOLATIONS.map((kind) => [kind, 0])) };

function add(sum, counts) {
  for (const [name, count] of Object.entries(counts)) sum[name] = (sum[name] ?? 0) + count;
}

for (let round = 0; round * OPERATIONS_PER_ROUND < total; round++) {
  const operations = Math.min(OPERATIONS_PER_ROUND, total - round * OPERATIONS_PER_ROUND);
  const seed = firstSeed + round;
  const { figures, faults, violations, digest } = await simulate({ seed, operations });
  add(sums.Done, figures);
  add(sums['Faults injected'], faults);
  for (const { kind } of violations) sums.Violations[kind]++;
  console.log(`Seed ${seed}: ${figures.operations} operations, ${violations.length} violations, digest ${digest}`);
  if (violations.length === 0) continue;
  for (const { kind, detail } of violations.slice(0, 10)) console.log(`  ${kind}: ${detail}`);
  console.log(`  ${howToRepeat({ seed, operations })}`);
  process.exitCode = 1;
}

for (const [heading, counts] of Object.entries(sums)) {
  console.log(`\n${heading}`);
  for (const [name, count] of Object.entries(counts))
    console.log(`${count.toLocaleString('en').padStart(10)}  ${name}`);
}
const { user, system } = process.cpuUsage();
const time = `${Math.round(process.uptime())} s (${Math.round((user + system) / 1e6)} s of CPU)`;
console.log(
  `\nFrom seed ${firstSeed}, in ${time}. Node ${process.version}, ${availableParallelism()} × ${cpus()[0].model}`,
);
