import type { JSX } from 'preact';
import type { Client } from '../../sdk/client.ts';
import { newKey } from '../../sdk/transport.ts';
import type { DirectorAction, Game } from '../../sdk/types.ts';
import { replies } from '../network/outbox.ts';
import { useAttempts } from '../network/requests.ts';
import { useErrorNotice } from '../notices.ts';
import { Asking } from '../parts/asking.tsx';
import { useIsPaused } from '../parts/clock.tsx';
import { Confirmed } from '../parts/dialog.tsx';
import { Button, type Choices, Select } from '../parts/form.tsx';
import { useSession } from '../session.ts';
import { namesOf, span } from '../wording.ts';

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const DRAW = 'draw';

const spans = (...lengths: number[]): Choices => lengths.map((seconds) => [`${seconds}`, span(seconds)]);
const TIMES = spans(15, MINUTE, 2 * MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, DAY, 3 * DAY);
const PAUSES = spans(5 * MINUTE, 15 * MINUTE, HOUR, DAY, 7 * DAY, 30 * DAY);

/** Whatever the server says that the viewer may do as a director. A player may only give the other time. */
export function Directing({ game }: { game: Game }): JSX.Element {
  const { client } = useSession();
  const { attempt, isBusy, error } = useAttempts();
  useErrorNotice('directing', error);
  const isPaused = useIsPaused(game.pausedUntil);
  const may = (action: DirectorAction) => game.directorActions.includes(action);
  const isDirector = may('annul');
  const seats: Choices = namesOf(game).map((name, seat) => [`${seat}`, name]);
  const gaining = seats.filter(([seat]) => isDirector || !game.mySeats.includes(Number(seat)));

  function act(action: DirectorAction, details: Parameters<Client['act']>[2] = {}): void {
    const options = { ...details, idempotencyKey: newKey() };
    // The reply reaches the game's screen as that of any other change does.
    attempt(
      () => client.act(game, action, options),
      (reply) => replies.set(reply.game),
    );
  }

  return (
    <>
      {may('adjudicate') && (
        <Asking
          label={game.result ? 'Correct the result' : 'Adjudicate'}
          disabled={isBusy}
          onAnswers={({ winner }) => act('adjudicate', { winners: winner === DRAW ? [] : [Number(winner)] })}
        >
          <Select
            label="Result"
            name="winner"
            choices={[...seats.map(([seat, name]) => [seat, `${name} wins`] as const), [DRAW, 'A draw']]}
          />
        </Asking>
      )}
      {may('add-time') && (
        <Asking
          label={isDirector ? 'Add time' : 'Give time'}
          disabled={isBusy}
          onAnswers={({ seat, seconds }) => act('add-time', { seat: Number(seat), seconds: Number(seconds) })}
        >
          <Select label="To" name="seat" choices={gaining} />
          <Select label="How much" name="seconds" choices={TIMES} />
        </Asking>
      )}
      {may('pause') && !isPaused && (
        <Asking label="Pause" disabled={isBusy} onAnswers={({ seconds }) => act('pause', { seconds: Number(seconds) })}>
          <Select label="For up to" name="seconds" choices={PAUSES} />
          <small>The clocks stop, and moves may still be made.</small>
        </Asking>
      )}
      {may('resume') && isPaused && (
        <Button disabled={isBusy} onClick={() => act('resume')}>
          Resume
        </Button>
      )}
      {may('annul') && (
        <Confirmed
          label="Annul"
          question="Annul this game, as a forfeit for both?"
          disabled={isBusy}
          onConfirm={() => act('annul')}
        />
      )}
    </>
  );
}
