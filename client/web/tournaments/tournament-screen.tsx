import type { JSX } from 'preact';
import { ADDRESSES, useTitle } from '../address.ts';
import { BackLink } from '../parts/back-link.tsx';
import { Waiting } from '../parts/waiting.tsx';
import { useSession } from '../session.ts';
import { CrossTable } from './cross-table.tsx';
import { Director } from './director.tsx';
import { Entry } from './entry.tsx';
import { Rounds } from './rounds.tsx';
import { type LiveTournament, useTournament } from './use-tournament.ts';
import { isOpen, progressOf, termsOf } from './wording.ts';

function LoadedTournament({ live }: { live: LiveTournament }): JSX.Element {
  const { tournament, round } = live;
  const { player } = useSession();
  useTitle(`${progressOf(tournament)} · ${tournament.name}`);
  return (
    <div class="tournament stack">
      <BackLink to={ADDRESSES.tournaments} label="Tournaments" />
      <header>
        <h1>{tournament.name}</h1>
        <p class="lead">{termsOf(tournament)}</p>
      </header>
      <div class="beside">
        <div class="stack">
          <Entry live={live} />
          {isOpen(tournament) && player?.id === tournament.director && <Director live={live} />}
        </div>
        {round ? <Rounds live={live} /> : <CrossTable live={live} />}
      </div>
      {round && <CrossTable live={live} />}
    </div>
  );
}

export function TournamentScreen({ id }: { id: string }): JSX.Element {
  const { live, error } = useTournament(id);
  return live ? <LoadedTournament live={live} /> : <Waiting error={error} />;
}
