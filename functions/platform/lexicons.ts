import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Lexicons, lexiconsOf } from '../../shared/words/lexicon.ts';

const EXTENSION = '.lexicon';

export const lexiconPath = (folder: string, name: string): string => join(folder, name + EXTENSION);

const namesIn = (folder: string): string[] =>
  (existsSync(folder) ? readdirSync(folder) : [])
    .filter((file) => file.endsWith(EXTENSION))
    .map((file) => basename(file, EXTENSION));

/** The compiled lexicons in these folders, of which a later one wins. Nothing is read until it is needed. */
export function lexiconsIn(folders: readonly string[]): Lexicons {
  let found: Lexicons | undefined;
  function lexicons(): Lexicons {
    found ??= lexiconsOf(
      Object.fromEntries(
        folders.flatMap((folder) =>
          namesIn(folder).map((name) => [name, () => readFileSync(lexiconPath(folder, name))]),
        ),
      ),
    );
    return found;
  }
  return {
    get names() {
      return lexicons().names;
    },
    open: (name, tiles) => lexicons().open(name, tiles),
  };
}
