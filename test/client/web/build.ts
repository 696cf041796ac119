import { execFileSync } from 'node:child_process';

/** The pages are served from the build, so it must be up to date. */
export function setup(): void {
  execFileSync(process.execPath, ['scripts/ready.mjs'], { stdio: 'inherit' });
}
