import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { buildSync } from 'esbuild';
import { webBoardName } from '../functions/features/site/files.ts';

const EXTENSIONS = ['ts', 'tsx', 'mts', 'js', 'jsx', 'mjs'];
/** Even with every character escaped, this fits a function's reply. */
const MOST_MEGABYTES = 2;

/**
 * A board has a file of its own, since no bundler can part it from the rules for sure: one call at a module's top, such
 * as a schema's, would take the whole game and its secrets into the browser.
 */
function boardBeside(gameFile: string): string | undefined {
  const { dir, name } = parse(gameFile);
  return EXTENSIONS.map((extension) => join(dir, `${name}.web-board.${extension}`)).find(existsSync);
}

function bundleBoard(file: string): Buffer {
  const { outputFiles } = buildSync({
    stdin: { contents: `export { default } from ${JSON.stringify(file)};`, resolveDir: dirname(file) },
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2023',
    write: false,
    logLevel: 'silent',
  });
  const script = Buffer.concat(outputFiles.map(({ contents }) => contents));
  if (script.length > MOST_MEGABYTES * 1e6) throw new Error(`It comes to more than ${MOST_MEGABYTES} MB`);
  return script;
}

/** Bundles into a folder the board of each game file, given by kind, that has one. */
export function addWebBoards(games: Readonly<Record<string, string>>, into: string): void {
  mkdirSync(into, { recursive: true });
  for (const [kind, gameFile] of Object.entries(games)) {
    const file = boardBeside(gameFile);
    try {
      if (file) writeFileSync(join(into, webBoardName(kind)), bundleBoard(file));
    } catch (cause) {
      throw new Error(`The web board ${file} cannot be bundled for a browser. ${(cause as Error).message}`, { cause });
    }
  }
}
