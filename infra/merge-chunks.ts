// esbuild makes a chunk for each set of lazy imports that share some code, so a request would open dozens of small files.
// That adds a tenth to a cold start.
import { rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type BuildOptions, buildSync, type Metafile } from 'esbuild';

const INDEX = 'index.mjs';

const reexport = (names: readonly string[][], file: string): string =>
  `export { ${names.map((pair) => pair.join(' as '))} } from './${file}';\n`;

/** Merges into a split bundle's index all that it imports at once, and all that the lazy modules in `eager` import. */
export function mergeChunks(
  folder: string,
  { outputs }: Metafile,
  eager: readonly string[],
  options: BuildOptions,
): void {
  const chunks = new Map(Object.entries(outputs).map(([path, output]) => [basename(path), output]));
  const importsOf = (file: string) =>
    (chunks.get(file)?.imports ?? []).flatMap(({ path, kind, external }) =>
      kind === 'import-statement' && !external ? [basename(path)] : [],
    );
  // An eager module itself stays a file. Inlined, it would have esbuild wrap all that it imports, which is slow to start.
  const isEager = (file: string) => eager.some((module) => chunks.get(file)?.entryPoint?.endsWith(module));
  const merged = new Set([INDEX, ...[...chunks.keys()].filter(isEager).flatMap(importsOf)]);
  for (const file of merged) for (const next of importsOf(file)) merged.add(next);

  const inFolder = (file: string) => join(folder, file);
  const lazy = [...chunks.keys()].filter((file) => !merged.has(file)).map(inFolder);
  const [, ...parts] = [...merged].map((file, index) => ({
    file,
    names: (chunks.get(file)?.exports ?? []).map((name) => [name, `$${index}${name}`]),
  }));
  const inPlace = { ...options, outdir: folder, allowOverwrite: true };

  // The index takes in its parts, and exports what they did.
  const contents = `export * from './${INDEX}';\n${parts.map(({ file, names }) => reexport(names, file)).join('')}`;
  buildSync({ ...inPlace, stdin: { contents, resolveDir: folder }, entryNames: 'index', external: lazy });

  // The lazy chunks take in stubs of those parts, and so import from the index instead.
  for (const { file, names } of parts)
    writeFileSync(
      inFolder(file),
      reexport(
        names.map((pair) => pair.toReversed()),
        INDEX,
      ),
    );
  buildSync({ ...inPlace, entryPoints: lazy, external: [...lazy, inFolder(INDEX)] });
  for (const { file } of parts) rmSync(inFolder(file));
}
