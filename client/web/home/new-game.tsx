import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ADDRESSES, goTo, useTitle } from '../address.ts';
import { setClockBy } from '../game-screen/clock.tsx';
import { sideOf, uiOf } from '../games/catalog.ts';
import { type Choices, Select, Submit, submitting } from '../parts/form.tsx';
import { BackLink, ErrorText } from '../parts/notices.tsx';
import { useAttempts, useLoaded } from '../requests.ts';
import { type Catalog, useSession } from '../session.ts';
import { clockTerms } from '../wording.ts';
import { Icon } from './icon.tsx';
import { CLOCKS, gameFrom, OPPONENTS, type Opponent } from './terms.ts';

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

export function NewGame({ offer: { kind, seats, bots }, invited }: Props): JSX.Element {
  const { client } = useSession();
  const { title, Options } = uiOf(kind);
  const guest = useLoaded('guest', () => (invited ? client.getPlayer(invited) : undefined));
  const opponents = (Object.keys(OPPONENTS) as Opponent[]).filter(
    (each) => (each !== 'invited' || invited) && (each !== 'bot' || bots),
  );
  const [opponent, setOpponent] = useState(opponents[0]);
  const [count, setCount] = useState(seats.min);
  const players = opponent === 'invited' ? seats.min : count;
  const hasRivals = players > 1 && opponent !== 'myself';
  const { attempt, isBusy, error } = useAttempts();
  useTitle(`New game · ${title}`);

  const create = submitting((answers) =>
    attempt(async () => {
      const game = await client.createGame(gameFrom(kind, players, answers, invited));
      setClockBy(game);
      goTo(ADDRESSES.game(game.id));
    }),
  );

  const sides: Choices = numbers(0, players - 1).map((seat) => [`${seat}`, sideOf(kind, seat)]);
  const counts: Choices = numbers(seats.min, seats.max).map((each) => [`${each}`, `${each}`]);
  return (
    <div class="column">
      <BackLink />
      <header class="row">
        <Icon kind={kind} />
        <h1>{title}</h1>
      </header>
      <form class="card stack new-game" onSubmit={create}>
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
                    <small>{OPPONENTS[each][1]}</small>
                  </span>
                </label>
              ))}
            </div>
          </fieldset>
        )}
        <div class="fields terms">
          {hasRivals && opponent === 'bot' && <Select label="Level" name="level" choices={LEVELS} />}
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
        <ErrorText error={error ?? guest.error} />
        <Submit disabled={isBusy}>Start the game</Submit>
      </form>
    </div>
  );
}
