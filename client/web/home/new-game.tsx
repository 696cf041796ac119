import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { NewGame as Wanted } from '../../sdk/types.ts';
import { useTitle } from '../address.ts';
import { uiOf } from '../games/catalog.ts';
import { useLoaded } from '../network/requests.ts';
import { BackLink } from '../parts/back-link.tsx';
import { type Choices, ErrorText, Select, Submit, submitting } from '../parts/form.tsx';
import { type Catalog, useSession } from '../session.ts';
import { sideOf } from '../wording.ts';
import { Icon } from './icon.tsx';
import { clocksFor, gameFrom, hasOvertime, OPPONENTS, type Opponent } from './terms.ts';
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
  const { title, overtime, Options } = uiOf(kind);
  const guest = useLoaded('guest', () => (invited ? client.getPlayer(invited) : undefined));
  const opponents = (Object.keys(OPPONENTS) as Opponent[]).filter(
    (each) =>
      (each !== 'invited' || invited) && (each !== 'bot' || botLevels > 0) && (each !== 'nobody' || seats.min === 1),
  );
  const [opponent, setOpponent] = useState(opponents[0]);
  const fewest = Math.min(Math.max(seats.min, 2), seats.max);
  const [count, setCount] = useState(fewest);
  const [clock, setClock] = useState('0');
  const players = opponent === 'nobody' ? 1 : opponent === 'invited' ? fewest : count;
  const hasRivals = players > 1 && opponent !== 'myself';
  const { create, isBusy, error } = useCreating((game: Wanted, key) => client.createGame(game, key));
  useTitle(`New game · ${title}`);

  const submit = submitting((answers) => create([kind, invited, answers], gameFrom(kind, players, answers, invited)));

  const sides: Choices = numbers(0, players - 1).map((seat) => [`${seat}`, sideOf(kind, seat)]);
  const counts: Choices = numbers(fewest, seats.max).map((each) => [`${each}`, `${each}`]);
  return (
    <div class="column">
      <BackLink />
      <header class="row">
        <Icon kind={kind} />
        <h1>{title}</h1>
      </header>
      <form class="card stack new-game" onSubmit={submit}>
        {seats.max > 1 && (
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
          {counts.length > 1 && players > 1 && opponent !== 'invited' && (
            <Select
              label="Players"
              name="players"
              choices={counts}
              value={`${count}`}
              onChoice={(value) => setCount(Number(value))}
            />
          )}
          {hasRivals && <Select label="You play as" name="side" choices={[['', 'Drawn by lot'], ...sides]} />}
          <Select label="Clock" name="clock" choices={clocksFor(kind)} onChoice={setClock} />
          {hasOvertime(clock) && <small class="note">{overtime}</small>}
          {Options && <Options players={players} />}
        </div>
        {hasRivals && opponent !== 'bot' && (opponent !== 'invited' || players === 2) && (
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
