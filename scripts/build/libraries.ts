// The package carries the files that it uses of most libraries, so that a user does not install the rest of them. They
// are not merged: the construct must still be able to leave out, file by file, what a function does not need.
import { copyFileSync, mkdirSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import { BUNDLING } from '../../infra/bundle.ts';
import manifest from '../../package.json' with { type: 'json' };

const LIBRARIES = 'node_modules/';
const PAPERS = /^(package\.json$|licen[cs]e|notice|third.party)/i;

const withoutPrefix = (file: string): string => file.slice(file.indexOf(LIBRARIES) + LIBRARIES.length);

/** The manifests, licences and notices in the folders above some libraries' files. */
export function papersOf(files: readonly string[]): string[] {
  const folders = new Set(files.map(dirname));
  for (const folder of folders) if (dirname(folder).includes(LIBRARIES)) folders.add(dirname(folder));
  return [...folders].flatMap((folder) =>
    readdirSync(folder).flatMap((name) => (PAPERS.test(name) ? join(folder, name) : [])),
  );
}

export function copy(file: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  copyFileSync(file, to);
}

/** Copies some libraries' files, with their papers, into a folder that is laid out as node_modules is. */
export function copyLibraries(files: readonly string[], into: string): void {
  for (const file of new Set([...files, ...papersOf(files)])) copy(file, join(into, withoutPrefix(file)));
}

export const isLibrary = (file: string): boolean => file.includes(LIBRARIES);

async function reachedFrom(modules: readonly string[], options: BuildOptions): Promise<string[]> {
  const { metafile } = await build({
    ...options,
    stdin: { contents: modules.map((module) => `import '${module}';`).join('\n'), resolveDir: '.' },
    external: Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }),
    bundle: true,
    format: 'esm',
    write: false,
    metafile: true,
    logLevel: 'error',
  });
  return Object.keys(metafile.inputs).filter(isLibrary);
}

/** The files that dist loads of libraries that are not its dependencies: in Node, in a function and in a browser. */
export async function filesOfLibraries(): Promise<string[]> {
  const { exports, bin } = manifest;
  const portable = [exports['./domain'].default, exports['./client'].default];
  const hosts = [exports['./cdk'].default, exports['./local'].default, `./${bin.yourmove}`];
  const loadedByName = ['./dist/infra/local/store-thread.js', 'dynalite'];
  const functions = readdirSync('dist/functions', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.js'))
    .map((file) => `./dist/functions/${file.replaceAll('\\', '/')}`);
  const asNode: BuildOptions = { platform: 'node', mainFields: ['main'], conditions: ['module-sync'] };
  const reached = await Promise.all([
    reachedFrom([...portable, ...hosts, ...loadedByName], asNode),
    reachedFrom([...portable, ...functions], { platform: BUNDLING.platform, mainFields: BUNDLING.mainFields }),
    reachedFrom(portable, { platform: 'browser' }),
  ]);
  return reached.flat();
}
