import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { newKey } from '../../sdk/transport.ts';
import type { Message } from '../../sdk/types.ts';
import { useAttempts } from '../network/requests.ts';
import { ErrorText, Submit, submitting } from '../parts/form.tsx';
import { useSession } from '../session.ts';

const inPlainWords = ({ message }: Error): string =>
  message.replace(/^text: expected/, 'A message should be').replace(/^Player \w+ takes/, 'Someone here takes');

/** The box is cleared at once, so that the next line can be typed. A line that is refused comes back to it. */
export function Composer({ game, onSent }: { game: string; onSent(message: Message): void }): JSX.Element {
  const { client } = useSession();
  const { attempt, isBusy, error } = useAttempts();
  const [text, setText] = useState('');
  const [lastSent, setLastSent] = useState('');
  useLayoutEffect(() => error && setText((typed) => typed || lastSent), [error]);

  function send(): void {
    const [line, idempotencyKey] = [text.trim(), newKey()];
    if (!line || isBusy) return;
    setLastSent(line);
    setText('');
    attempt(() => client.sendMessage(game, line, { idempotencyKey }), onSent);
  }

  return (
    <>
      {isBusy && (
        <small class="sending">
          Sending: <bdi>{lastSent}</bdi>
        </small>
      )}
      <ErrorText text={error && inPlainWords(error)} />
      <form class="inline" onSubmit={submitting(send)}>
        <input
          type="text"
          aria-label="Message"
          dir="auto"
          autocomplete="off"
          enterkeyhint="send"
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <Submit disabled={isBusy}>Send</Submit>
      </form>
    </>
  );
}
