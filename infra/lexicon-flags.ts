import type { LexiconFiles, LexiconSource } from './lexicons.ts';

const FLAG = /^([^=:]*)(?::([^=:]*))?(?::([^=]*))?(?:=(.*))?$/s;

/** Reads `NAME[:TILES[:ENCODING]]=FILE`, `NAME` for a bundled list, and `NAME:add=FILE` or `NAME:remove=FILE`. */
export function parseLexicons(flags: readonly string[]): Record<string, LexiconSource> {
  const sources = new Map<string, LexiconFiles>();
  for (const flag of flags) {
    const [, name = '', qualifier, encoding, file] = FLAG.exec(flag) ?? [];
    const source = sources.get(name);
    if (qualifier !== 'add' && qualifier !== 'remove') {
      sources.set(name, { ...source, file, tiles: qualifier || undefined, encoding });
    } else if (!file || encoding !== undefined || source?.[qualifier]) {
      throw new Error(`"${flag}": give the words to ${qualifier} in one file, as ${name}:${qualifier}=FILE`);
    } else {
      sources.set(name, { ...source, [qualifier]: file });
    }
  }
  return Object.fromEntries(sources);
}
