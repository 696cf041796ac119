import { isEncoding, readText } from '../../../shared/read-text.ts';
import { excerpt } from '../../../shared/text.ts';
import { Problem } from './problem.ts';
import type { Request } from './request.ts';

/** The upload as text if its encoding is stated, and otherwise as bytes for its reader to decode. */
export function uploaded({ file, query: { encoding } }: Request<{ encoding?: string }>): string | Uint8Array {
  if (encoding === undefined) return file;
  if (isEncoding(encoding)) return readText(file, encoding);
  throw new Problem(
    'invalid-request',
    `encoding: there is no "${excerpt(encoding)}". Give one such as utf-8 or windows-1250`,
  );
}
