import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };

const typesIn = (file, path) => join(dirname(file), path.replace(/\.[jt]s$/, '.d.ts'));
const namesIn = (list) => list.split(',').map((name) => name.replace('type ', '').trim());

/** The statements of a declaration file, without comments. Only a statement's first line starts with a word. */
const statementsOf = (file) =>
  readFileSync(file, 'utf8')
    .replace(/^ *\/\*\*.*?\*\/\n/gms, '')
    .split(/\n(?=\w)/);

/** The declarations that a file exports, or those of them that are named, wherever they are written. */
function declarations(file, isWanted = (_) => true) {
  return statementsOf(file).flatMap((statement) => {
    const [, list, from] = /^export (?:type )?(?:\{(.*)\}|\*) from '(.+)'/.exec(statement) ?? [];
    const isListed = (name) => list === undefined || namesIn(list).some((each) => each.split(' as ')[0] === name);
    const renamed = (name) =>
      namesIn(list ?? '')
        .find((each) => each.startsWith(`${name} as `))
        ?.split(' as ')[1];
    if (from) return declarations(typesIn(file, from), (name) => isListed(name) && isWanted(renamed(name) ?? name));
    const [, name] = /^export (?:declare )?\w+ (\w+)/.exec(statement) ?? [];
    return name && isWanted(name) ? [statement.trim().replace(/import\(".+?"\)\./g, '')] : [];
  });
}

// A program written against the last release must still compile. If it will, `npm test -- -u` records the change.
test.each(['domain', 'client', 'cdk', 'local'])('the signatures of yourmove/%s are as recorded', async (entry) => {
  const signatures = declarations(manifest.exports[`./${entry}`].types).sort();
  await expect(`${signatures.join('\n')}\n`).toMatchFileSnapshot(`../fixtures/signatures/${entry}.txt`);
});
