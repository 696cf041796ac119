import type { JSX } from 'preact';
import { useAttempts } from '../network/requests.ts';
import { useErrorNotice } from '../notices.ts';
import { Button } from './form.tsx';

/** Time enough for a browser to ask where the file should go. */
const KEEP_FILE_MS = 60_000;

interface Props {
  readonly name: string;
  readonly extension: string;
  read(): Promise<string>;
}

/** Not a plain link, which could not send the token that a private game needs. */
export function Download({ name, extension, read }: Props): JSX.Element {
  const { attempt, isBusy, error } = useAttempts();
  useErrorNotice('record', error);

  function save(record: string): void {
    const href = URL.createObjectURL(new Blob([record], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href, download: `${name}.${extension}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
  }

  return (
    <Button disabled={isBusy} onClick={() => attempt(read, save)}>
      Download {extension.toUpperCase()}
    </Button>
  );
}
