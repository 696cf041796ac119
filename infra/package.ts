import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { lexiconsIn } from '../functions/platform/lexicons.ts';
import type { Lexicons } from '../shared/words/lexicon.ts';

/** The built package, found the same way from source, from a build and from an installation. */
export const DIST = join(dirname(createRequire(import.meta.url).resolve('yourmove/package.json')), 'dist');

export const ASSETS = join(DIST, 'assets');

/** Every lexicon that comes with the package, the optional ones too. */
export const bundledLexicons = (): Lexicons =>
  lexiconsIn([join(ASSETS, 'lexicons'), join(ASSETS, 'optional-lexicons')]);
