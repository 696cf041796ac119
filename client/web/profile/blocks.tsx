import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Block, Player } from '../../sdk/types.ts';
import { ADDRESSES } from '../address.ts';
import { Listing } from '../home/listing.tsx';
import { useAttempts, useLoaded } from '../network/requests.ts';
import { useErrorNotice } from '../notices.ts';
import { Confirmed } from '../parts/dialog.tsx';
import { Button } from '../parts/form.tsx';
import { shortened } from '../phrases.ts';
import { useSession } from '../session.ts';
import { unlessGone } from './refusals.ts';

interface Blocking {
  /** Absent while they load. */
  readonly blocks?: readonly Block[];
  block(player: string): void;
  unblock(player: string): void;
}

function useBlocking(): Blocking {
  const { client } = useSession();
  const [refresh, setRefresh] = useState(0);
  const loaded = useLoaded('blocks', () => client.blocks().all(), { refresh });
  const { attempt, error } = useAttempts();
  useErrorNotice('blocks', error ?? loaded.error);
  const change = (ask: () => Promise<unknown>) => attempt(ask, () => setRefresh(refresh + 1));
  return {
    blocks: loaded.value,
    block: (player) => change(() => client.block(player)),
    unblock: (player) => change(() => client.unblock(player).catch(unlessGone)),
  };
}

export function BlockButton({ player: { id, name } }: { player: Player }): JSX.Element {
  const { blocks, block, unblock } = useBlocking();
  if (blocks?.some(({ player }) => player === id)) return <Button onClick={() => unblock(id)}>Unblock</Button>;
  const question = `Block ${shortened(name)} from inviting you, meeting you and writing to you?`;
  return <Confirmed label="Block" question={question} disabled={!blocks} onConfirm={() => block(id)} />;
}

export function Blocks(): JSX.Element {
  const { blocks, unblock } = useBlocking();
  return (
    <Listing
      title="Blocked players"
      items={blocks}
      row={({ player, name }) => (
        <li key={player} class="place">
          <span class="who">
            <a href={ADDRESSES.player(player)}>
              <bdi>{name}</bdi>
            </a>
          </span>
          <Button label={`Unblock ${name}`} onClick={() => unblock(player)}>
            Unblock
          </Button>
        </li>
      )}
    />
  );
}
