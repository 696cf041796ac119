import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { startLocal } from '../../../infra/local/index.ts';
import manifest from '../../../package.json' with { type: 'json' };
import { atOurVersion, install, installedMegabytes, projectWith, run, script, typeErrors } from './projects.ts';

const scratch = mkdtempSync(join(tmpdir(), 'yourmove-package-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** A project with nothing but the package that a folder packs into. */
async function projectOfPacked(source, name) {
  await run('.', 'npm', 'pack', source, '--pack-destination', scratch);
  return projectWith(join(scratch, name), join(scratch, `${name}-${manifest.version}.tgz`));
}

const foolsMate = (from, url) => `import { Client } from '${from}';
  const api = new Client({ url: '${url}' });
  const me = api.withToken((await api.signUp('me')).token);
  const game = await me.createGame({ kind: 'chess', seats: [{ player: 'me' }, { player: 'me' }] });
  for (const move of ['f3', 'e5', 'g4', 'Qh4']) await me.move(game, move);
  console.log((await me.getGame(game)).result.reason, (await api.catalog()).games.at(-1).kind);`;

describe('yourmove-client', () => {
  let project = '';
  beforeAll(async () => {
    project = await projectOfPacked('./.build/yourmove-client', 'yourmove-client');
  });

  test('is one package of under 1 MB', () => {
    expect(readdirSync(join(project, 'node_modules'))).toEqual(['.package-lock.json', 'yourmove-client']);
    expect(installedMegabytes(project)).toBeLessThan(1);
  });

  test('plays a game', async () => {
    const host = await startLocal();
    onTestFinished(() => host.close());
    expect(await script(project, foolsMate('yourmove-client', host.url))).toMatch(/^checkmate /);
  });

  test('has exact types, with neither zod nor the types of Node installed', async () => {
    const usage = `import { Client, verifyWebhook } from 'yourmove-client';
      declare module 'yourmove-client' {
        interface GameStates { nim: { heaps: number[] } }
      }
      const api = new Client({ url: 'http://127.0.0.1' });
      const { game } = await api.move(await api.createGame({ kind: 'chess', seats: [] }), 'e4');
      export const used: [string, number] = [game.state.fen, game.version];
      export const heaps: number[] = (await api.createGame({ kind: 'nim', seats: [] })).state.heaps;
      // @ts-expect-error A chess position has no racks.
      game.state.racks;
      // @ts-expect-error A version is a number.
      game.version.length;
      // @ts-expect-error Seats are a list.
      await api.createGame({ kind: 'chess', seats: 2 });
      // @ts-expect-error A tournament has no such field.
      (await api.getTournament('id')).nothing;
      // @ts-expect-error Nor has an event.
      verifyWebhook('secret', '', {}).nothing;`;
    writeFileSync(join(project, 'usage.ts'), usage);
    expect(await typeErrors(project, { types: [] })).toBe('');
  });
});

describe('yourmove', () => {
  let project = '';
  let megabytes = 0;
  beforeAll(async () => {
    project = await projectOfPacked('.', 'yourmove');
    megabytes = installedMegabytes(project);
    const others = ['aws-cdk-lib', 'constructs', '@types/node', 'tsx', 'oauth2-mock-server'];
    await install(project, ...others.map(atOurVersion));
    cpSync(join(project, 'node_modules/yourmove/examples'), join(project, 'examples'), { recursive: true });
  });

  test('installs under 56 MB', () => {
    expect(megabytes).toBeLessThan(56);
  });

  test('every module of the functions and the command finds its libraries', async () => {
    const dist = join(project, 'node_modules/yourmove/dist');
    const modules = readdirSync(dist, { recursive: true }).filter((file) =>
      /^(functions|shared|client\/cli(?!\/main)).*\.js$/.test(file),
    );
    expect(modules.length).toBeGreaterThan(100);
    await script(dist, `for (const file of ${JSON.stringify(modules)}) await import('./' + file);`);
  });

  test('the SDK and the domain bundle for a browser', async () => {
    writeFileSync(join(project, 'page.js'), "export * as sdk from 'yourmove/client'; export * from 'yourmove/domain';");
    const bundle = await run(project, 'npx', '--no', 'esbuild', 'page.js', '--bundle', '--format=esm');
    expect(bundle).toContain('verifyWebhook');
  });

  test('npx yourmove serve plays a game', async () => {
    const flags = ['serve', '--port', '0', '--game', 'examples/four-in-a-row.ts'];
    const server = spawn('npx', ['--no', 'yourmove', ...flags], { cwd: project, detached: true });
    onTestFinished(() => process.kill(-server.pid));
    const [url] = /http:\S+\d/.exec(await once(server.stdout, 'data'));
    const played = await script(project, foolsMate('yourmove/client', url));
    expect(played).toBe('checkmate four-in-a-row\n');
    expect((await fetch(`${url}/play`)).status).toBe(200);
  });

  test('the example club has its evening', async () => {
    const printed = await run(project, 'npx', '--no', 'tsx', 'node_modules/yourmove/examples/club.ts');
    expect(printed.split('\n')).toEqual(
      expect.arrayContaining([
        'Director signs in',
        'The first seek is waiting',
        'East: You too',
        expect.stringMatching(/Checkmate, White wins$/),
        expect.stringMatching(/^Review of (North|East)'s g8f6: blunder/),
        'Round 1: East v South, West v North',
        'Round 2: West v East, North v South',
        expect.stringMatching(/^001 +4 +West +1500 +2\.0 +1 +2 w 1 +1 w 1$/),
      ]),
    );
    expect(printed).toContain('Standings\n1. West 2\n2. East 1\n2. North 1\n4. South 0\n');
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

  test("the types check in the user's own project, with the examples", async () => {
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
    expect(await typeErrors(project, { types: ['node'] })).toBe('');
  });

  test('it installs from a git address, building itself', async () => {
    const fromGit = await projectWith(join(scratch, 'cloned'), `git+file://${resolve('.')}`);
    expect(await run(fromGit, 'npx', '--no', 'yourmove', 'score', 'academy')).toMatch(/ACADEMY +65/);
  });
});
