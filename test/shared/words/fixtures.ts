import { expect } from 'vitest';
import { lexiconsIn } from '../../../functions/platform/lexicons.ts';
import type { Verdict } from '../../../shared/verdict.ts';
import { compileLexicon, type Lexicon, type Lexicons, lexiconsOf } from '../../../shared/words/index.ts';

export const bundled: Lexicons = lexiconsIn(['dist/assets/lexicons', 'dist/assets/optional-lexicons']);

export const FUZZ = { numRuns: Number(process.env.FUZZ_RUNS ?? 200), seed: Number(process.env.FUZZ_SEED ?? 1) };

export function accepted<T>(verdict: Verdict<T>): T {
  if (!verdict.ok) throw new Error(`${verdict.code}: ${verdict.detail}`);
  return verdict.value;
}

/** Lexicons that offer one list, as `en`. */
export function lexiconsFrom(source: string | Uint8Array): Lexicons {
  const { file } = accepted(compileLexicon(source));
  return lexiconsOf({ en: () => file });
}

export const lexiconFrom = (source: string | Uint8Array, tiles?: string): Lexicon =>
  accepted(lexiconsFrom(source).open('en', tiles));

export const refusal = (code: string, detail: RegExp = /\w/) => ({
  ok: false,
  code,
  detail: expect.stringMatching(detail),
});
