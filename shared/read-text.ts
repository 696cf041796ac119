import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { chardet } from 'jschardet';

const UNICODE = ['utf-8', 'utf-16le', 'utf-16be'];

/** Whether this is a label of the WHATWG Encoding Standard that can be decoded, such as `latin1` or `cp1250`. */
export const isEncoding = (label: string): boolean => ![null, 'replacement'].includes(normalizeEncoding(label));

/** Unicode, or the likeliest of these code pages. Each one added makes a short file likelier to be mistaken. */
export function detectEncoding(bytes: Uint8Array, codePages: readonly string[] = ['windows-1252']): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ['ascii', ...UNICODE, ...codePages],
    noMatchEncoding: 'utf-8',
    maxBytes: Number.MAX_SAFE_INTEGER,
  });
  // The detector writes `utf-16-le` for the standard's `utf-16le`.
  return encoding?.toLowerCase().replace('16-', '16') ?? 'utf-8';
}

/**
 * A file's text. A byte-order mark outranks `encoding`, which must pass `isEncoding`.
 * Line ends become `\n`, and byte-order and end-of-file marks go.
 */
export function readText(file: Uint8Array | string, encoding?: string): string {
  const text = typeof file === 'string' ? file : legacyHookDecode(file, encoding ?? detectEncoding(file));
  return text
    .replace(/\r{1,2}\n|[\r\u0085\u2028\u2029]/g, '\n')
    .replaceAll('\ufeff', '')
    .replaceAll('\x1a', '');
}
