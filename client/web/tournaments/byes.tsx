import type { JSX } from 'preact';
import { Asking } from '../parts/asking.tsx';
import { type Answers, Button, type Choices, Select } from '../parts/form.tsx';
import { useSession } from '../session.ts';
import type { LiveTournament } from './use-tournament.ts';
import { inHalves, nameOf } from './wording.ts';

const WORTH: Choices = [
  ['half', 'Half a point'],
  ['nothing', 'No points'],
];

export function GiveBye({ live, players }: { live: LiveTournament; players: Choices }): JSX.Element {
  const { tournament, isBusy, change } = live;
  const { client } = useSession();
  const coming: Choices = Array.from({ length: (tournament.rounds ?? 0) - tournament.round }, (_, index) => {
    const round = `${tournament.round + 1 + index}`;
    return [round, round];
  });
  const give = ({ player = '', round, worth }: Answers) =>
    change(() => client.grantBye(tournament, { player, round: Number(round), points: worth === 'half' ? 0.5 : 0 }));
  return (
    <Asking label="Give a bye" disabled={isBusy} onAnswers={give}>
      <Select label="Player" name="player" choices={players} />
      <Select label="Round" name="round" choices={coming} />
      <Select label="Worth" name="worth" choices={WORTH} />
    </Asking>
  );
}

export function ComingByes({ live }: { live: LiveTournament }): JSX.Element | null {
  const { tournament, standings, isBusy, change } = live;
  const { client } = useSession();
  const coming = standings
    .filter(({ withdrawn }) => !withdrawn)
    .flatMap(({ player, name, byes }) => byes.map((bye) => ({ player, name, ...bye })))
    .filter(({ round }) => round > tournament.round)
    .toSorted((one, other) => one.round - other.round);
  if (coming.length === 0) return null;
  return (
    <ul class="stack" aria-label="Byes to come">
      {coming.map(({ player, name, round, points }) => (
        <li key={`${player} ${round}`} class="inline">
          <span class="who">
            <bdi>{nameOf(name)}</bdi>
            <small>
              Out of round {round}, for {inHalves(points)}
            </small>
          </span>
          <Button disabled={isBusy} onClick={() => change(() => client.revokeBye(tournament, { player, round }))}>
            Take back
          </Button>
        </li>
      ))}
    </ul>
  );
}
