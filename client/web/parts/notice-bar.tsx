import type { JSX } from 'preact';
import { connection } from '../network/connection.ts';
import { outbox } from '../network/outbox.ts';
import { dismiss, type Notice, notices } from '../notices.ts';
import { useStore } from '../store.ts';
import { Button } from './form.tsx';

function useConnectionText(): string | undefined {
  const state = useStore(connection);
  const hasMove = useStore(outbox).some((change) => 'move' in change);
  if (state === 'online') return undefined;
  if (state === 'slow') return hasMove ? 'Still sending your move…' : 'The connection is slow…';
  return hasMove ? 'Reconnecting… Your move is kept, and will be sent' : 'Reconnecting…';
}

const Item = ({ notice }: { notice: Notice }): JSX.Element => (
  <div class={`notice ${notice.kind}`}>
    <p role={notice.kind === 'error' ? 'alert' : undefined}>{notice.text}</p>
    {notice.choices?.map(([label, choose], index) => (
      <Button key={label} primary={index === 0} onClick={choose}>
        {label}
      </Button>
    ))}
    {notice.kind !== 'question' && (
      <Button label="Dismiss" onClick={() => dismiss((each) => each === notice)}>
        ×
      </Button>
    )}
  </div>
);

/** Fixed to the window, so that it is seen however small that is and wherever the page is scrolled to. */
export function NoticeBar(): JSX.Element {
  const trouble = useConnectionText();
  return (
    <section class="notices" aria-label="Notices" aria-live="polite">
      {trouble && <p class="notice connection">{trouble}</p>}
      {useStore(notices).map((notice) => (
        <Item key={notice.topic} notice={notice} />
      ))}
    </section>
  );
}
