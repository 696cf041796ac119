import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };

const scratch = mkdtempSync(join(tmpdir(), 'yourmove-package-'));
const run = async (cwd, command, ...args) =>
  (await promisify(execFile)(command, args, { cwd, maxBuffer: 2 ** 24 })).stdout;
const atOurVersion = (name) =>
  `${name}@${JSON.parse(readFileSync(`node_modules/${name}/package.json`, 'utf8')).version}`;

async function projectWith(name, ...packages) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
  await run(folder, 'npm', 'install', '--no-audit', '--no-fund', ...packages);
  return folder;
}

const script = (folder, source) => run(folder, 'node', '--input-type=module', '--eval', source);

let project = '';
beforeAll(async () => {
  await run('.', 'npm', 'pack', '--pack-destination', scratch);
  const tarball = join(scratch, `yourmove-${manifest.version}.tgz`);
  project = await projectWith('packed', tarball, ...['aws-cdk-lib', 'constructs', '@types/node'].map(atOurVersion));
  cpSync('examples', join(project, 'examples'), { recursive: true });
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test('npx yourmove serve plays a game', async () => {
  const flags = ['serve', '--port', '0', '--game', 'examples/four-in-a-row.ts'];
  const server = spawn('npx', ['--no', 'yourmove', ...flags], { cwd: project, detached: true });
  onTestFinished(() => process.kill(-server.pid));
  const [url] = /http:\S+\d/.exec(await once(server.stdout, 'data'));
  const played = await script(
    project,
    `import { Client } from 'yourmove/client';
    const api = new Client({ url: '${url}' });
    const me = api.withToken((await api.signUp('me')).token);
    const game = await me.createGame({ kind: 'chess', seats: [{ player: 'me' }, { player: 'me' }] });
    for (const move of ['f3', 'e5', 'g4', 'Qh4']) await me.move(game, move);
    console.log((await me.getGame(game)).result.reason, (await api.catalog()).games.at(-1).kind);`,
  );
  expect(played).toBe('checkmate four-in-a-row\n');
  expect((await fetch(`${url}/play`)).status).toBe(200);
});

test("the construct synthesises in the user's own app", async () => {
  const functions = await script(
    project,
    `import { App, Stack } from 'aws-cdk-lib';
    import { YourMove } from 'yourmove/cdk';
    const app = new App({ outdir: 'cdk.out' });
    new YourMove(new Stack(app, 'Club'), 'Games', { games: ['examples/four-in-a-row.ts'], lexicons: { es: true } });
    console.log(Object.values(app.synth().stacks[0].template.Resources).filter(({ Type }) => Type === 'AWS::Lambda::Function').length);`,
  );
  expect(functions).toBe('5\n');
});

test("the types check in the user's own project", async () => {
  const usage = `import { YourMove } from 'yourmove/cdk';
    import { Client } from 'yourmove/client';
    import { startLocal } from 'yourmove/local';
    import fourInARow from './four-in-a-row.js';
    const api = new Client(await startLocal({ games: [fourInARow] }));
    const { game } = await api.move(await api.createGame({ kind: 'chess', seats: [] }), 'e4');
    export const used: [string, unknown] = [game.state.fen, YourMove];
    // @ts-expect-error A chess position has no racks.
    game.state.racks;
    // A reply's parts can be sent back, and so can options whose kind is not known.
    await api.createGame({ kind: game.kind, seats: [], options: game.options, clock: game.clock, metadata: game.metadata });
    export const start = <Kind extends string>(kind: Kind, options: Record<string, unknown>) => api.createGame({ kind, seats: [], options });
    // @ts-expect-error A FEN is a string.
    await api.createGame({ kind: 'chess', seats: [], options: { fen: 3 } });`;
  writeFileSync(join(project, 'examples/usage.ts'), usage);
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: 'nodenext',
    target: 'es2023',
    types: ['node'],
  };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, include: ['examples'] }));
  expect(await run(project, 'node', resolve('node_modules/typescript/bin/tsc')).catch(({ stdout }) => stdout)).toBe('');
});

test('it installs from a git address, building itself', async () => {
  const fromGit = await projectWith('cloned', `git+file://${resolve('.')}`);
  expect(await run(fromGit, 'npx', '--no', 'yourmove', 'score', 'academy')).toMatch(/ACADEMY +65/);
});
