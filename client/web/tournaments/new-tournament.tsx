import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Client } from '../../sdk/client.ts';
import { ADDRESSES, useTitle } from '../address.ts';
import { uiOf } from '../games/catalog.ts';
import { clockFrom, clocksFor } from '../home/terms.ts';
import { useCreating } from '../home/use-creating.ts';
import { BackLink } from '../parts/back-link.tsx';
import { type Answers, type Choices, ErrorText, Select, Submit, submitting } from '../parts/form.tsx';
import { useSession } from '../session.ts';
import { AdvanceField, NameField, RoundsField, settingsFrom } from './fields.tsx';

type Wanted = Parameters<Client['createTournament']>[0];

const USUAL_ROUNDS = 5;

/** A round robin is chosen by its cycles. */
const FORMATS: Choices = [
  ['swiss', 'Swiss'],
  ['1', 'Round robin'],
  ['2', 'Double round robin'],
];

function tournamentFrom(kind: string, answers: Answers): Wanted {
  const { format, clock, listed } = answers;
  return {
    ...settingsFrom(answers),
    ...(format === 'swiss' ? { system: 'swiss' } : { system: 'round-robin', cycles: format === '2' ? 2 : 1 }),
    kind,
    options: uiOf(kind).optionsFrom?.(answers),
    clock: clockFrom(clock),
    visibility: listed ? 'public' : 'unlisted',
  };
}

export function NewTournament(): JSX.Element {
  const { client, catalog } = useSession();
  const kinds: Choices = catalog.games
    .filter(({ seats }) => seats.min <= 2 && seats.max >= 2)
    .map(({ kind }) => [kind, uiOf(kind).title]);
  const [kind, setKind] = useState(kinds[0]?.[0] ?? '');
  const [format, setFormat] = useState('swiss');
  const { Options } = uiOf(kind);
  const send = (wanted: Wanted, key: { idempotencyKey: string }) => client.createTournament(wanted, key);
  const { create, isBusy, error } = useCreating(send, ADDRESSES.tournament);
  useTitle('New tournament');

  // One absent player would hold up a round that has no clock, so that choice comes last.
  const [noClock, ...clocks] = clocksFor(kind);
  return (
    <div class="column">
      <BackLink to={ADDRESSES.tournaments} label="Tournaments" />
      <h1>Run a tournament</h1>
      <form class="card stack" onSubmit={submitting((answers) => create(answers, tournamentFrom(kind, answers)))}>
        <NameField />
        <div class="fields terms">
          <Select label="Format" name="format" choices={FORMATS} onChoice={setFormat} />
          {format === 'swiss' && <RoundsField rounds={USUAL_ROUNDS} />}
          <Select label="Game" name="kind" choices={kinds} onChoice={setKind} />
          <Select label="Clock" name="clock" choices={noClock ? [...clocks, noClock] : clocks} />
          {Options && <Options key={kind} players={2} />}
        </div>
        <AdvanceField />
        <label class="choice">
          <input type="checkbox" name="listed" />
          <span>
            Public <small>Listed for everyone. Otherwise only those with its link find it</small>
          </span>
        </label>
        <ErrorText text={error?.message} />
        <Submit disabled={isBusy}>{isBusy ? 'Creating…' : 'Create the tournament'}</Submit>
      </form>
    </div>
  );
}
