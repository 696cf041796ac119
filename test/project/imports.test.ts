import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';

const IMPORT = /(?:^(?:import|export) (type )?[^;]*?from |import\()'([^']+)'/gm;

const imports = ['shared', 'functions', 'infra', 'client']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
  .filter((file) => /\.tsx?$/.test(file))
  .flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(IMPORT)].map(([, typeOnly, name]) => {
      return { file, typeOnly, target: name.startsWith('.') ? join(dirname(file), name) : name };
    }),
  );

const featureOf = (file) => /^functions\/features\/(\w+)\//.exec(file)?.[1];

test.each([
  ['the domain is pure', /^shared/, /^(functions|infra|client|node:|@aws|aws)/],
  ['functions know neither host nor client', /^functions/, /^(infra|client)/],
  ['the platform knows no feature', /^functions\/platform/, /^functions\/(features|lambdas)/],
  ['the features know no function', /^functions\/features/, /^functions\/lambdas/],
  ['the store knows nothing of HTTP', /^functions\/(platform|features\/\w+)\/store/, /^functions\/platform\/http/],
  ['the hosts know no client', /^infra/, /^client/],
  ['the SDK and the web client know no host', /^client\/(sdk|web)/, /^(infra|node:)/],
  [
    'only the tools and the site know a particular game',
    /^(shared\/match|functions\/(lambdas|platform|features\/(?!tools|site)))/,
    /^shared\/games\/(chess|crossword|shortcut)/,
  ],
  ['chess knows no other game', /^shared\/games\/chess/, /^shared\/(match|games\/(shortcut|crossword))/],
  ['crossword knows no other game', /^shared\/games\/crossword/, /^shared\/(match|games\/(shortcut|chess))/],
  ['Shortcut knows no other game', /^shared\/games\/shortcut/, /^shared\/(match|games\/(chess|crossword))/],
])('%s', (_, from, forbidden) => {
  const own = imports.filter(({ file }) => from.test(file));
  expect(own.length).toBeGreaterThan(0);
  expect(own.filter(({ target }) => forbidden.test(target))).toEqual([]);
});

test('a feature uses only matches and players, through their index, and those two use none', () => {
  const across = imports.filter(
    ({ file, target }) => featureOf(file) && featureOf(target) && featureOf(file) !== featureOf(target),
  );
  const isAllowed = ({ file, target }) =>
    !/^(matches|players)$/.test(featureOf(file)) && /\/(matches|players)\/index/.test(target);
  expect(across.length).toBeGreaterThan(0);
  expect(across.filter((each) => !isAllowed(each))).toEqual([]);
});

test('the SDK and the web client take only types from the functions', () => {
  const taken = imports.filter(({ file, target }) => /^client\/(sdk|web)/.test(file) && /^functions/.test(target));
  expect(taken.filter(({ typeOnly }) => !typeOnly)).toEqual([]);
});

test('there is no cycle, of types either', () => {
  const cleared = new Set();
  function cyclesFrom(file, trail) {
    if (trail.includes(file)) return [[...trail.slice(trail.indexOf(file)), file].join(' > ')];
    if (cleared.has(file)) return [];
    cleared.add(file);
    return imports.flatMap((each) => (each.file === file ? cyclesFrom(each.target, [...trail, file]) : []));
  }
  expect(imports.flatMap(({ file }) => cyclesFrom(file, []))).toEqual([]);
});

/** The source files that are loaded with an entry point and with these of its imports on demand, but no others. */
function loadedWith(entry, platform, ...onDemand) {
  const options = { bundle: true, splitting: true, format: 'esm', outdir: 'unused', write: false, metafile: true };
  const { outputs } = buildSync({ ...options, entryPoints: [entry], platform }).metafile;
  const loaded = (file) => [
    ...Object.keys(outputs[file].inputs),
    ...outputs[file].imports
      .filter(({ kind, external }) => kind === 'import-statement' && !external)
      .flatMap(({ path }) => loaded(path)),
  ];
  return [entry, ...onDemand].flatMap((start) =>
    loaded(Object.keys(outputs).find((file) => outputs[file].entryPoint === start)),
  );
}

test.each(['shared/index.ts', 'client/sdk/index.ts'])('%s loads no AWS code, and builds for a browser', (entry) => {
  expect(loadedWith(entry, 'browser').filter((file) => /aws|smithy/.test(file))).toEqual([]);
});

test('a move loads no more of the other features than their declarations, and no other AWS client or file reader', () => {
  const files = loadedWith('functions/lambdas/games.ts', 'node', 'functions/features/matches/routes/move.ts');
  expect(files).toContain('functions/features/matches/store/changes.ts');
  expect(
    files.filter((file) => featureOf(file) && featureOf(file) !== 'matches' && !/(feature|items)\.ts$/.test(file)),
  ).toEqual([]);
  expect(
    files.filter((file) => /games\/\w+\/|jschardet|resvg|jose|hono|client-(sqs|secrets|apigateway)/.test(file)),
  ).toEqual([]);
});

test.each(['shortcut', 'chess', 'crossword'])('%s is loaded without its bot, its readers or another game', (kind) => {
  const files = loadedWith('shared/games/catalog.ts', 'node', `shared/games/${kind}/game.ts`);
  expect(files.filter((file) => RegExp(`/bot/|replay|read-text|games/(?!${kind})\\w+/`).test(file))).toEqual([]);
});
