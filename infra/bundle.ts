import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type BuildOptions, buildSync, type Metafile } from 'esbuild';
import type { LambdaName } from '../functions/platform/feature.ts';
import { FUNCTIONS } from './functions.ts';
import { mergeChunks } from './merge-chunks.ts';
import { ASSETS, DIST } from './package.ts';
import { addWebBoards } from './web-boards.ts';

/** The SDK is bundled too, so that what ships is what was tested. */
export const BUNDLING = {
  bundle: true,
  minify: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  mainFields: ['module', 'main'],
  outExtension: { '.js': '.mjs' },
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
  logLevel: 'silent',
} satisfies BuildOptions;

/** What nearly every invocation of a function runs, and so is loaded with it. */
const EAGER: Partial<Record<LambdaName, string[]>> = {
  games: ['matches/routes/move.js'],
  stream: ['matches/work/stream.js'],
};

function importOf(name: string, gameFile: string): string {
  if (!existsSync(gameFile)) throw new Error(`There is no game file ${gameFile}`);
  return `import ${name} from ${JSON.stringify(gameFile)};`;
}

function build(options: BuildOptions): Metafile {
  try {
    return buildSync({ ...BUNDLING, ...options, metafile: true }).metafile;
  } catch (cause) {
    const [, file] = /No matching export in "(.*)" for import "default"/.exec((cause as Error).message) ?? [];
    throw file ? new Error(`The game file ${file} must export its game as the default`, { cause }) : cause;
  }
}

const entry = (lines: readonly string[]): BuildOptions => ({
  stdin: { contents: lines.join('\n'), resolveDir: DIST },
  entryNames: 'index',
});

/** What an operator adds: game files by kind, and a folder of compiled lexicons. */
interface Additions {
  readonly games?: Readonly<Record<string, string>>;
  readonly lexicons?: string;
}

/** Writes a function into a folder: `index.mjs`, the chunks that it loads on demand, and its assets. */
export function bundleFunction(name: LambdaName, { games = {}, lexicons }: Additions, outdir: string): void {
  const loaders = Object.entries(games).map(
    ([kind, file]) => `'${kind}': async () => (await import(${JSON.stringify(file)})).default`,
  );
  const lines = [
    "import { fileURLToPath } from 'node:url';",
    `import { createHandler } from './functions/lambdas/${name}.js';`,
    "import { lambdaRuntime } from './functions/platform/lambda-runtime.js';",
    "const assets = fileURLToPath(new URL('assets', import.meta.url));",
    `export const handler = createHandler(lambdaRuntime(assets, { ${loaders.join(', ')} }));`,
  ];
  const alias = { '@aws-sdk/credential-provider-node': join(DIST, 'functions/platform/credentials.js') };
  const metafile = build({ ...entry(lines), alias, splitting: true, banner: {}, outdir });
  mergeChunks(resolve(outdir), metafile, EAGER[name] ?? [], BUNDLING);
  for (const asset of FUNCTIONS[name].assets) {
    const sources = [join(ASSETS, asset), ...(asset === 'lexicons' && lexicons ? [lexicons] : [])];
    for (const source of sources) cpSync(source, join(outdir, 'assets', asset), { recursive: true });
    if (asset === 'web') addWebBoards(games, join(outdir, 'assets', asset));
  }
}

/** Writes a game into a folder as one module, and gives its path. */
export function bundleGame(file: string, outdir: string): string {
  build({ ...entry([importOf('game', file), 'export default game;']), minify: false, outdir });
  return join(outdir, 'index.mjs');
}

/**
 * Loads game files as a function would, and gives them by kind. It throws what the local host would throw at its start.
 * A construct cannot wait for an import, so this is done in a process of its own.
 */
export function inspectGames(files: readonly string[], outdir: string): Record<string, string> {
  if (files.length === 0) return {};
  const report = join(outdir, 'report.json');
  const lines = [
    "import { writeFileSync } from 'node:fs';",
    "import { withBuiltInGames } from './infra/games.js';",
    ...files.map((file, index) => importOf(`game${index}`, file)),
    `const games = [${files.map((_, index) => `game${index}`)}];`,
    'let fault;',
    'try { withBuiltInGames(games); } catch (error) { fault = error.message; }',
    `writeFileSync(${JSON.stringify(report)}, JSON.stringify({ fault, kinds: games.map((game) => game?.kind) }));`,
    'process.exit();',
  ];
  build({ ...entry(lines), minify: false, outdir });
  const { status, stderr } = spawnSync(process.execPath, [join(outdir, 'index.mjs')], { encoding: 'utf8' });
  if (status !== 0) throw new Error(`A game file fails as it is loaded:\n${stderr}`);
  const { fault, kinds } = JSON.parse(readFileSync(report, 'utf8'));
  if (fault) throw new Error(fault);
  return Object.fromEntries(files.map((file, index) => [kinds[index], file]));
}
