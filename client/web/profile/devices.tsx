import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../shared/limits.ts';
import type { Session as Device } from '../../sdk/types.ts';
import { useAttempts } from '../network/requests.ts';
import { Copyable } from '../parts/copyable.tsx';
import { Confirmed, Dialog } from '../parts/dialog.tsx';
import { ErrorText, Submit, submitting } from '../parts/form.tsx';
import { useSession } from '../session.ts';
import { unlessGone } from './refusals.ts';

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

const nameOf = ({ label, signUp }: Device): string => label ?? (signUp ? 'Sign-up token' : 'Unnamed device');

interface Props {
  /** Absent while they load. */
  readonly devices?: readonly Device[];
  onChange(): void;
}

export function Devices({ devices = [], onChange }: Props): JSX.Element {
  const { client } = useSession();
  const { attempt, isBusy, error } = useAttempts();
  const [added, setAdded] = useState<{ token: string }>();
  const [count, setCount] = useState(0);

  // If the reply is lost, the list shows a token that nobody holds, which can be ended like any other.
  const add = submitting(({ label = '' }) =>
    attempt(
      () => client.createSession({ label: label.trim() }),
      (session) => {
        setAdded(session);
        setCount(count + 1);
        onChange();
      },
    ),
  );
  const end = ({ id }: Device) => attempt(() => client.endSession(id).catch(unlessGone), onChange);

  return (
    <section class="card listing" aria-label="Devices">
      <h2>Devices</h2>
      <ol>
        {devices.map((device) => (
          <li key={device.id} class="place">
            <span class="who">
              <bdi>{nameOf(device)}</bdi>
              {device.createdAt && <small>Since {DATE.format(Date.parse(device.createdAt))}</small>}
            </span>
            {device.current ? (
              <span class="tag good">This device</span>
            ) : (
              <Confirmed
                label="End"
                question={`End “${nameOf(device)}”? Its token stops working.`}
                onConfirm={() => end(device)}
              />
            )}
          </li>
        ))}
      </ol>
      <form class="stack adding" key={count} onSubmit={add}>
        <div class="inline">
          <label>
            Name another device
            <input type="text" name="label" required pattern=".*\S.*" maxLength={LIMITS.nameLength} />
          </label>
          <Submit disabled={isBusy}>Add</Submit>
        </div>
        {devices.length >= LIMITS.sessionsPerPlayer && (
          <small>You have all that you may, so the oldest will give way.</small>
        )}
        <ErrorText text={error?.message} />
      </form>
      {added && (
        <Dialog title="Sign in on the other device" leave="Done" onCancel={() => setAdded(undefined)}>
          <p>Choose “I have a token” there, and give it this one. It is shown only once.</p>
          <Copyable label="Its token" text={added.token} />
        </Dialog>
      )}
    </section>
  );
}
