import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll } from 'vitest';

/** Gives a way to write four-in-a-row as a file of another kind, with this source as its web board. */
export function useGameFiles(): (kind: string, board: string) => string {
  const folder = mkdtempSync(join(tmpdir(), 'yourmove-game-files-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (kind, board) => {
    const rules = `import game from ${JSON.stringify(resolve('examples/four-in-a-row.ts'))};
      import { randomUUID } from 'node:crypto';
      export default { ...game, kind: '${kind}', notation: 'server-only ' + randomUUID() };`;
    writeFileSync(join(folder, `${kind}.ts`), rules);
    writeFileSync(join(folder, `${kind}.web-board.js`), board);
    return join(folder, `${kind}.ts`);
  };
}

/** The address of each kind's web board, as the client's page gives it. */
export async function webBoardsOf(url: string): Promise<Record<string, string>> {
  const [, named] = /data-web-boards="(.*?)"/.exec(await (await fetch(`${url}/play`)).text())!;
  return JSON.parse(named.replaceAll('&quot;', '"'));
}
