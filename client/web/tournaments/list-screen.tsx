import type { JSX } from 'preact';
import type { Tournament } from '../../sdk/types.ts';
import { ADDRESSES, useTitle } from '../address.ts';
import { Icon } from '../home/icon.tsx';
import { Listing } from '../home/listing.tsx';
import { useList } from '../home/use-list.ts';
import { useRefresh } from '../network/events.ts';
import { BackLink } from '../parts/back-link.tsx';
import { useSession } from '../session.ts';
import { isOpen, progressOf, termsOf } from './wording.ts';

const AT_FIRST = 10;

const row = (tournament: Tournament): JSX.Element => (
  <li key={tournament.id}>
    <a href={ADDRESSES.tournament(tournament.id)}>
      <Icon kind={tournament.kind} />
      <span class="who">
        <b>{tournament.name}</b>
        <small>{termsOf(tournament)}</small>
      </span>
      <span class="standing">
        <span class={isOpen(tournament) ? 'tag good' : 'tag'}>{progressOf(tournament)}</span>
      </span>
    </a>
  </li>
);

export function TournamentsScreen(): JSX.Element {
  const { client } = useSession();
  const options = { size: AT_FIRST, refresh: useRefresh() };
  const own = useList('own', (limit) => client.tournaments({ mine: true, limit }), options);
  const others = useList('others', (limit) => client.tournaments({ mine: false, limit }), options);
  useTitle('Tournaments');
  return (
    <div class="column">
      <BackLink />
      <header class="row apart">
        <h1>Tournaments</h1>
        <a class="button primary" href={ADDRESSES.newTournament}>
          Run a tournament
        </a>
      </header>
      <Listing title="Yours" ifNone="You have not entered or run one yet." {...own} row={row} />
      <Listing title="Public" ifNone="There are no others." {...others} row={row} />
    </div>
  );
}
