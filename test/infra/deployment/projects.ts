import { execFile } from 'node:child_process';
import { lstatSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';

const BLOCK_BYTES = 4096;

export const run = async (cwd, command, ...args) =>
  (await promisify(execFile)(command, args, { cwd, maxBuffer: 2 ** 24 })).stdout;

export const script = (folder, source) => run(folder, 'node', '--input-type=module', '--eval', source);

export const atOurVersion = (name) =>
  `${name}@${JSON.parse(readFileSync(`node_modules/${name}/package.json`, 'utf8')).version}`;

export const install = (folder, ...packages) =>
  run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...packages);

/** A user's project, in a new folder. */
export async function projectWith(folder, ...packages) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
  await install(folder, ...packages);
  return folder;
}

/** What is installed in a project, as a disk holds it: in whole blocks, and a linked file once. */
export function installedMegabytes(project) {
  const folder = join(project, 'node_modules');
  const entries = readdirSync(folder, { recursive: true }).map((name) => lstatSync(join(folder, name)));
  const blocks = new Map(entries.map(({ ino, size }) => [ino, Math.ceil(size / BLOCK_BYTES)]));
  return ([...blocks.values()].reduce((sum, count) => sum + count) * BLOCK_BYTES) / 1e6;
}

/** What TypeScript has against a project, and against the declarations that it uses. */
export function typeErrors(project, options) {
  const compilerOptions = { strict: true, noEmit: true, module: 'nodenext', target: 'es2023', ...options };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  return run(project, 'node', resolve('node_modules/typescript/bin/tsc')).catch(
    ({ stdout, message }) => stdout || message,
  );
}
