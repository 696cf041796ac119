import type { JSX } from 'preact';
import type { Game } from '../../sdk/types.ts';
import { useAttempts } from '../network/requests.ts';
import { useErrorNotice } from '../notices.ts';
import { Button } from '../parts/form.tsx';
import { useSession } from '../session.ts';

/** Time enough for a browser to ask where the file should go. */
const KEEP_FILE_MS = 60_000;

/** Not a plain link, which could not send the token that a private game needs. */
export function Download({ game, extension }: { game: Game; extension: string }): JSX.Element {
  const { client } = useSession();
  const { attempt, isBusy, error } = useAttempts();
  useErrorNotice('record', error);

  function save(record: string): void {
    const href = URL.createObjectURL(new Blob([record], { type: 'application/octet-stream' }));
    const download = `${game.kind}-${game.createdAt.slice(0, 'yyyy-mm-dd'.length)}.${extension}`;
    Object.assign(document.createElement('a'), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
  }

  return (
    <Button disabled={isBusy} onClick={() => attempt(() => client.record(game), save)}>
      Download {extension.toUpperCase()}
    </Button>
  );
}
