// Adds to a build what only the packages need: the types, the SDK by itself, and the libraries that travel in dist/.
import { renameSync, rmSync } from 'node:fs';
import { buildClientPackage } from './client-package.ts';
import { copyLibraries, filesOfLibraries } from './libraries.ts';
import { tsc } from './tsc.ts';

const NEXT = '.build/libraries';

tsc('-p', 'scripts/build/tsconfig.types.json');
await buildClientPackage('.build/yourmove-client');

// The libraries go in last, since they are the sign that all this is done.
rmSync(NEXT, { recursive: true, force: true });
copyLibraries(await filesOfLibraries(), NEXT);
renameSync(NEXT, 'dist/node_modules');
