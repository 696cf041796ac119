// Builds dist/ aside and then swaps it in, so that a host which is running never sees half of it.
import { createHash } from 'node:crypto';
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import manifest from '../../package.json' with { type: 'json' };
import { buildLexicons } from './lexicons.ts';
import { tsc } from './tsc.ts';
import { buildWeb } from './web.ts';

const NEXT = '.build/next';
const OLD = '.build/old';
const ASSETS = `${NEXT}/assets`;

const COPIES = {
  'node_modules/@resvg/resvg-wasm/index_bg.wasm': 'png/resvg.wasm',
  'node_modules/dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf': 'png/font.ttf',
  'node_modules/dejavu-fonts-ttf/LICENSE': 'png/font.licence.txt',
  'client/cli/samples': 'samples',
};

/** Compiling takes most of a build's time, so it is done again only when its code or the word lists change. */
async function compiledLexicons(): Promise<string> {
  const sources = readdirSync('shared/words').map((file) => `shared/words/${file}`);
  const hash = createHash('sha256');
  for (const file of [...sources, 'scripts/build/lexicons.ts', 'package-lock.json']) hash.update(readFileSync(file));
  const folder = `.build/lexicons/${hash.digest('hex')}`;
  if (!existsSync(folder)) {
    rmSync('.build/lexicons', { recursive: true, force: true });
    await buildLexicons(`${folder}.partial`);
    renameSync(`${folder}.partial`, folder);
  }
  return folder;
}

for (const folder of [NEXT, OLD]) rmSync(folder, { recursive: true, force: true });
mkdirSync(ASSETS, { recursive: true });

tsc('-p', 'scripts/build/tsconfig.json', '--outDir', NEXT);
chmodSync(`${NEXT}/client/cli/main.js`, 0o755);

for (const [from, to] of Object.entries(COPIES)) cpSync(from, `${ASSETS}/${to}`, { recursive: true });
writeFileSync(`${ASSETS}/version`, manifest.version);
cpSync(await compiledLexicons(), ASSETS, { recursive: true });
await buildWeb(ASSETS);

if (existsSync('dist')) renameSync('dist', OLD);
renameSync(NEXT, 'dist');
rmSync(OLD, { recursive: true, force: true });
