import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { build } from 'esbuild';
import zod from 'zod/package.json' with { type: 'json' };
import manifest from '../../package.json' with { type: 'json' };
import { copy, copyLibraries, isLibrary, papersOf } from './libraries.ts';
import { tsc } from './tsc.ts';

const SDK = manifest.exports['./client'];
/** zod's messages in other languages would be a quarter of the package on disk. */
const TRANSLATION = /zod\/v4\/locales\/(?!index)/;

const README = `# yourmove-client

The SDK of yourmove, for Node and browsers. It is \`yourmove/client\` by itself, and \`docs/sdk.md\` in yourmove describes both.
`;

/** Every declaration file that the SDK's types draw on. They are inferred from schemas, so some are zod's. */
function declarations(): string[] {
  const listed = tsc(SDK.types, '--ignoreConfig', '--listFilesOnly', '--noLib', '--module', 'nodenext');
  return listed
    .trim()
    .split(/\r?\n/)
    .map((file) => relative('.', file).replaceAll('\\', '/'));
}

function copyTypes(folder: string): void {
  const types = declarations().filter((file) => !TRANSLATION.test(file));
  for (const file of types.filter((each) => !isLibrary(each))) copy(file, join(folder, file));
  copyLibraries(types.filter(isLibrary), join(folder, 'dist/node_modules'));
  const copyOfZod = join(folder, 'dist/node_modules/zod');
  writeFileSync(join(copyOfZod, 'v4/locales/index.d.cts'), 'export {};\n');
  // With a version, TypeScript would take this part of zod for a user's whole one.
  writeFileSync(join(copyOfZod, 'package.json'), JSON.stringify({ type: zod.type, exports: zod.exports }));
}

/** Writes the SDK into a folder as a package with no dependencies. */
export async function buildClientPackage(folder: string): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  copyTypes(folder);

  const { metafile } = await build({
    entryPoints: [SDK.default],
    outfile: join(folder, SDK.default),
    bundle: true,
    format: 'esm',
    platform: 'neutral',
    metafile: true,
    logLevel: 'warning',
  });
  const licences = papersOf(Object.keys(metafile.inputs).filter(isLibrary))
    .filter((file) => basename(file) !== 'package.json')
    .map((file) => `${file}\n\n${readFileSync(file, 'utf8')}`);

  const { version, license, type, sideEffects, engines } = manifest;
  const about = { name: 'yourmove-client', version, description: 'The SDK of yourmove', license };
  const own = { ...about, type, sideEffects, engines, exports: { '.': SDK } };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(own, null, 2));
  writeFileSync(join(folder, 'README.md'), README);
  writeFileSync(join(folder, 'THIRD_PARTY_LICENSES'), licences.join('\n\n'));
  copy('LICENSE', join(folder, 'LICENSE'));
}
