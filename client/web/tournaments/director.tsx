import type { JSX } from 'preact';
import { counted } from '../../../shared/text.ts';
import { ADDRESSES } from '../address.ts';
import { Asking } from '../parts/asking.tsx';
import { Copyable } from '../parts/copyable.tsx';
import { Confirmed } from '../parts/dialog.tsx';
import { Button, type Choices, ErrorText, Select } from '../parts/form.tsx';
import { useSession } from '../session.ts';
import { ComingByes, GiveBye } from './byes.tsx';
import { AdvanceField, NameField, RoundsField, settingsFrom } from './fields.tsx';
import type { LiveTournament } from './use-tournament.ts';
import { gamesRunning, nameOf } from './wording.ts';

function NextRound({ live }: { live: LiveTournament }): JSX.Element {
  const { tournament, round, isBusy, change } = live;
  const { client } = useSession();
  const running = gamesRunning(round);
  const next = tournament.round + 1;
  if (running > 0)
    return <p>Waiting for {counted(running, 'game')}. Open a board to rule on it, or to change its clocks.</p>;
  if (tournament.round === tournament.rounds) return <p>The last round is over.</p>;
  if (!round && tournament.entrants < 2) return <p>It can start once two have entered. Send them the link.</p>;
  return (
    <div class="buttons">
      <Button primary disabled={isBusy} onClick={() => change(() => client.pairRound(tournament, next))}>
        Pair round {next}
      </Button>
      {round && tournament.system === 'swiss' && (
        <Confirmed
          label="Finish here"
          question={`Make round ${round.round} the last, and these standings final?`}
          disabled={isBusy}
          onConfirm={() => change(() => client.updateTournament(tournament, { rounds: round.round }))}
        />
      )}
    </div>
  );
}

export function Director({ live }: { live: LiveTournament }): JSX.Element {
  const { tournament, standings, isBusy, change } = live;
  const { name, system, round, rounds, advance, stalled } = tournament;
  const { client } = useSession();
  const present: Choices = standings
    .filter(({ withdrawn }) => !withdrawn)
    .toSorted((one, other) => one.number - other.number)
    .map((row) => [row.player, `${row.number}. ${nameOf(row.name)}`]);
  return (
    <section class="card stack" aria-label="Directing">
      <h2>Directing</h2>
      <ErrorText text={stalled ?? undefined} />
      <NextRound live={live} />
      {advance === 'auto' && <small>After the first, each round is paired as soon as the last is over.</small>}
      <ComingByes live={live} />
      <div class="buttons quiet">
        {system === 'swiss' && present.length > 0 && round !== rounds && <GiveBye live={live} players={present} />}
        {present.length > 0 && (
          <Asking
            label="Remove a player"
            disabled={isBusy}
            onAnswers={({ player = '' }) => change(() => client.withdrawEntrant(tournament, player))}
          >
            <Select label="Player" name="player" choices={present} />
            <small>They keep their points and any running game, and cannot enter again by themselves.</small>
          </Asking>
        )}
        <Asking
          label="Settings"
          submit="Save"
          disabled={isBusy}
          onAnswers={(answers) => change(() => client.updateTournament(tournament, settingsFrom(answers)))}
        >
          <NameField name={name} />
          {system === 'swiss' && rounds !== null && <RoundsField rounds={rounds} fewest={Math.max(1, round)} />}
          <AdvanceField isAutomatic={advance === 'auto'} />
        </Asking>
        <Confirmed
          label="Call it off"
          question="Cancel the tournament, and abort its running games?"
          disabled={isBusy}
          onConfirm={() => change(() => client.cancelTournament(tournament))}
        />
      </div>
      <Copyable
        label="Link to enter and to watch"
        text={new URL(ADDRESSES.tournament(tournament.id), location.href).href}
      />
    </section>
  );
}
