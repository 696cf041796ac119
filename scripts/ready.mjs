// Makes a checkout ready to run: installs and builds whatever is missing or out of date. It is plain JavaScript because
// it runs before anything is installed, and it writes only to standard error so that a command's output stays its own.
// With --command it builds only what the command needs, and not what the packages do.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

const SOURCES = ['shared', 'functions', 'infra', 'client', 'scripts'];
const STAMP = '.build/stamp';
const LOCK = '.build/lock';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const contentsOf = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : '');

function fingerprint() {
  const files = SOURCES.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`),
  );
  const times = [...files, 'package-lock.json'].sort().map((file) => `${file} ${changedAt(file)}`);
  return createHash('sha256').update(times.join('\n')).digest('hex');
}

const isInstalled = () => changedAt('node_modules/.package-lock.json') >= changedAt('package-lock.json');
const isBuilt = () => existsSync('dist') && contentsOf(STAMP) === fingerprint();
const needsPackages = () => !process.argv.includes('--command') && !existsSync('dist/node_modules');

function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error.code === 'EPERM';
  }
}

/** Several commands may start at once from one checkout. One does the work and the others wait. */
async function lock() {
  mkdirSync('.build', { recursive: true });
  for (;;) {
    try {
      writeFileSync(LOCK, String(process.pid), { flag: 'wx' });
      return process.on('exit', () => rmSync(LOCK, { force: true }));
    } catch (error) {
      if (error.code !== 'EEXIST') throw error;
      const holder = Number(contentsOf(LOCK));
      if (holder ? !isAlive(holder) : Date.now() - changedAt(LOCK) > 5000) rmSync(LOCK, { force: true });
      await sleep(100);
    }
  }
}

if (!isInstalled() || !isBuilt() || needsPackages()) {
  await lock();
  if (!isInstalled()) run('npm install --include=dev --ignore-scripts --no-audit --no-fund --no-save --dry-run=false');
  if (!isBuilt()) {
    const stamp = fingerprint();
    run('node --import tsx scripts/build/main.ts');
    writeFileSync(STAMP, stamp);
  }
  if (needsPackages()) run('node --import tsx scripts/build/packages.ts');
}
