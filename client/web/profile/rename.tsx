import type { JSX } from 'preact';
import { LIMITS } from '../../../shared/limits.ts';
import type { Player } from '../../sdk/types.ts';
import { useAttempts } from '../network/requests.ts';
import { notify } from '../notices.ts';
import { ErrorText, Submit, submitting } from '../parts/form.tsx';
import { recheckPlayer, useSession } from '../session.ts';
import { aboutName } from './refusals.ts';

function announce({ name }: Player): void {
  recheckPlayer();
  notify({ topic: 'player', kind: 'news', text: `You are now ${name}` });
}

export function Rename({ player }: { player: Player }): JSX.Element {
  const { client } = useSession();
  const { attempt, isBusy, error } = useAttempts();
  const rename = submitting(({ name = '' }) =>
    attempt(() => client.updatePlayer('me', { name: name.trim() }), announce),
  );
  return (
    <form class="card stack" onSubmit={rename}>
      <div class="inline">
        <label>
          Your name
          <input type="text" name="name" required maxLength={LIMITS.nameLength} defaultValue={player.name} />
        </label>
        <Submit disabled={isBusy || player.suspended}>Rename</Submit>
      </div>
      <ErrorText text={error && aboutName(error)} />
    </form>
  );
}
