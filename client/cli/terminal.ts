import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { readText } from '../../shared/read-text.ts';
import type { Verdict } from '../../shared/verdict.ts';

/** Names and files are other people's text, so nothing in them may command the terminal. */
const withoutControls = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, '\ufffd');

export const say = (...lines: string[]): void => console.log(withoutControls(lines.join('\n')));

export const warn = (...lines: string[]): void => console.error(withoutControls(lines.join('\n')));

export const sayJson = (value: unknown): void => console.log(JSON.stringify(value, null, process.stdout.isTTY ? 2 : 0));

export function orFail<T>(verdict: Verdict<T>): T {
  if (verdict.ok) return verdict.value;
  throw new Error(verdict.detail);
}

function readBytes(path: string): Uint8Array {
  try {
    return readFileSync(path === '-' ? 0 : path);
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const reasons: Record<string, string> = { ENOENT: 'there is no such file', EISDIR: 'it is a folder' };
    throw new Error(`${path} cannot be read: ${reasons[code ?? ''] ?? code}`, { cause });
  }
}

/** A file, or standard input for `-`. Without an encoding it stays bytes, since a record may declare its own. */
export const readFile = (path: string, encoding?: string): Uint8Array | string =>
  encoding === undefined ? readBytes(path) : readText(readBytes(path), encoding);

/** Gives the next line typed, or undefined once the input has ended. */
export type ReadLine = () => Promise<string | undefined>;

export async function withInput<T>(use: (readLine: ReadLine) => Promise<T>): Promise<T> {
  const input = createInterface({ input: process.stdin });
  const lines = input[Symbol.asyncIterator]();
  try {
    return await use(async () => (await lines.next()).value?.trim());
  } finally {
    input.close();
  }
}
