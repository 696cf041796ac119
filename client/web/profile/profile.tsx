import type { JSX } from 'preact';
import type { Player } from '../../sdk/types.ts';
import { ADDRESSES, useTitle } from '../address.ts';
import { uiOf } from '../games/catalog.ts';
import { gameRow } from '../home/game-row.tsx';
import { Listing } from '../home/listing.tsx';
import { useList } from '../home/use-list.ts';
import { useLoaded } from '../network/requests.ts';
import { BackLink } from '../parts/back-link.tsx';
import { Waiting } from '../parts/waiting.tsx';
import { useSession } from '../session.ts';
import { BlockButton } from './blocks.tsx';
import { RatingHistory, RatingTags } from './ratings.tsx';
import { RecordAgainst } from './record.tsx';

const GAMES_AT_FIRST = 5;

function Challenges({ player }: { player: Player }): JSX.Element {
  const kinds = useSession().catalog.games.filter(({ seats }) => seats.max > 1);
  return (
    <div class="row">
      {kinds.map(({ kind }) => (
        <a key={kind} class="button" href={ADDRESSES.newGame(kind, player.id)}>
          Challenge to {uiOf(kind).title}
        </a>
      ))}
      <BlockButton player={player} />
    </div>
  );
}

function Games({ player, isMe }: { player: Player; isMe: boolean }): JSX.Element {
  const { client } = useSession();
  const games = useList('games', (limit) => client.playerGames(player.id, { limit }), {
    size: GAMES_AT_FIRST,
    refresh: 0,
  });
  return <Listing title={isMe ? 'Your games' : 'Public games'} ifNone="None yet." {...games} row={gameRow} />;
}

export function Profile({ id }: { id: string }): JSX.Element {
  const { client, player: me } = useSession();
  const { value: player, error } = useLoaded(id, () => client.getPlayer(id));
  useTitle(player?.name ?? 'Player');
  if (!player) return <Waiting error={error} />;
  const isMe = player.id === me?.id;
  return (
    <div class="column">
      <BackLink />
      <h1>
        <bdi>{player.name}</bdi>
      </h1>
      <RatingTags player={player} />
      {!isMe && <Challenges player={player} />}
      <RatingHistory player={player} />
      {!isMe && <RecordAgainst opponent={player.id} />}
      <Games player={player} isMe={isMe} />
    </div>
  );
}
