import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useTitle } from '../address.ts';
import { uiOf } from '../games/catalog.ts';
import { useLoaded } from '../network/requests.ts';
import { BackLink } from '../parts/back-link.tsx';
import { type Choices, ErrorText, Select, Submit, submitting } from '../parts/form.tsx';
import { type Catalog, useSession } from '../session.ts';
import { clockTerms, sideOf } from '../wording.ts';
import { Icon } from './icon.tsx';
import { CLOCKS, gameFrom, OPPONENTS, type Opponent } from './terms.ts';
import { useCreating } from './use-creating.ts';

interface Props {
  readonly offer: Catalog['games'][number];
  /** The id of a player to invite. */
  readonly invited?: string;
}

const LEVELS: Choices = ['Beginner', 'Casual', 'Club', 'Strong', 'Expert'].map((name, index) => [
  `${index + 1}`,
  `${index + 1} · ${name}`,
]);

const numbers = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

export function NewGame({ offer: { kind, seats, botLevels }, invited }: Props): JSX.Element {
  const { client } = useSession();
  const { title, Options } = uiOf(kind);
  const guest = useLoaded('guest', () => (invited ? client.getPlayer(invited) : undefined));
  const opponents = (Object.keys(OPPONENTS) as Opponent[]).filter(
    (each) => (each !== 'invited' || invited) && (each !== 'bot' || botLevels > 0),
  );
  const [opponent, setOpponent] = useState(opponents[0]);
  const [count, setCount] = useState(seats.min);
  const players = opponent === 'invited' ? seats.min : count;
  const hasRivals = players > 1 && opponent !== 'myself';
  const { create, isBusy, error } = useCreating();
  useTitle(`New game · ${title}`);

  const submit = submitting((answers) => create([kind, invited, answers], gameFrom(kind, players, answers, invited)));

  const sides: Choices = numbers(0, players - 1).map((seat) => [`${seat}`, sideOf(kind, seat)]);
  const counts: Choices = numbers(seats.min, seats.max).map((each) => [`${each}`, `${each}`]);
  return (
    <div class="column">
      <BackLink />
      <header class="row">
        <Icon kind={kind} />
        <h1>{title}</h1>
      </header>
      <form class="card stack new-game" onSubmit={submit}>
        {players > 1 && (
          <fieldset>
            <legend>Play against</legend>
            <div class="fields">
              {opponents.map((each) => (
                <label class="choice" key={each}>
                  <input
                    type="radio"
                    name="opponent"
                    value={each}
                    checked={each === opponent}
                    onChange={() => setOpponent(each)}
                  />
                  <span>
                    {(each === 'invited' && guest.value?.name) || OPPONENTS[each][0]}{' '}
                    <small>{each === 'bot' && botLevels === 1 ? 'It moves at random' : OPPONENTS[each][1]}</small>
                  </span>
                </label>
              ))}
            </div>
          </fieldset>
        )}
        <div class="fields terms">
          {hasRivals && opponent === 'bot' && botLevels > 1 && <Select label="Level" name="level" choices={LEVELS} />}
          {counts.length > 1 && opponent !== 'invited' && (
            <Select label="Players" name="players" choices={counts} onChoice={(value) => setCount(Number(value))} />
          )}
          {hasRivals && <Select label="You play as" name="side" choices={[['', 'Drawn by lot'], ...sides]} />}
          <Select label="Clock" name="clock" choices={CLOCKS.map((clock, index) => [`${index}`, clockTerms(clock)])} />
          {Options && <Options />}
        </div>
        {hasRivals && players === 2 && opponent !== 'bot' && (
          <label class="choice">
            <input type="checkbox" name="rated" />
            <span>
              Rated <small>Counts for the leaderboard. No hints or takebacks</small>
            </span>
          </label>
        )}
        <ErrorText text={(error ?? guest.error)?.message} />
        <Submit disabled={isBusy}>{isBusy ? 'Starting…' : 'Start the game'}</Submit>
      </form>
    </div>
  );
}
