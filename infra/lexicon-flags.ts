import type { LexiconSource } from './lexicons.ts';

/** Reads `NAME[:TILES[:ENCODING]]=FILE` and, for a bundled list, `NAME`. */
export function parseLexicons(flags: readonly string[]): Record<string, LexiconSource> {
  const sources = flags.map((flag) => {
    const [, name = '', tiles, encoding, file] = /^([^=:]*)(?::([^=:]*))?(?::([^=]*))?(?:=(.*))?$/s.exec(flag) ?? [];
    return [name, file === undefined ? true : { file, tiles: tiles || undefined, encoding }];
  });
  return Object.fromEntries(sources);
}
