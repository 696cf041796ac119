import { execFileSync } from 'node:child_process';

/** Runs the compiler and gives its output, or throws its complaints. */
export function tsc(...flags: string[]): string {
  try {
    return execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...flags], { encoding: 'utf8' });
  } catch (cause) {
    throw new Error(`TypeScript failed:\n${(cause as { stdout?: string }).stdout}`);
  }
}
