import type { Result, Viewer } from '../games/game.ts';
import { LIMITS } from '../limits.ts';
import type { AbortReason, Departure } from './log.ts';
import type { Match } from './match.ts';
import { nameOf } from './names.ts';
import { offerers } from './offers.ts';
import type { MatchState } from './state.ts';

const DEPARTURES: Record<Departure, string> = { resignation: 'resigns', timeout: 'has run out of time' };

function endMessage(match: Match, who: string, { winners, reason }: Result): string {
  const names = winners.map((seat) => nameOf(match, seat)).join(' and ');
  const noWinner = match.seats.length === 1 ? 'The game is over' : 'The game is drawn';
  const outcome = winners.length === 0 ? noWinner : `${names} ${winners.length === 1 ? 'wins' : 'win'}`;
  if (reason === 'resignation' || reason === 'timeout') return `${who} ${DEPARTURES[reason]}. ${outcome}`;
  return `${outcome} by ${reason.replaceAll('-', ' ')}`;
}

function abortMessage(who: string, reason: AbortReason): string {
  const causes = {
    aborted: '',
    declined: `${who} declines the invitation. `,
    timeout: `${who} has run out of time before every seat moved. `,
    expired: `The seats were not taken within ${LIMITS.waitingDays} days. `,
  };
  return `${causes[reason]}The game is aborted`;
}

/** The latest change, in a sentence that this viewer may read. */
export function describeChange(current: MatchState, viewer: Viewer): string {
  const { game, match, steps, state } = current;
  const entry = match.log.at(-1);
  if (!entry) return `A game of ${game.kind} is waiting for players`;
  const who = nameOf(match, entry.seat);
  const toMove = () => `${nameOf(match, game.turn(state))} is to move`;
  const step = steps.at(-1);
  const lastStep = () => (step ? game.describe(step, viewer).message : '');
  switch (entry.type) {
    case 'move':
    case 'conclusion':
      return lastStep();
    case 'join':
      return `${who} joins the game`;
    case 'start':
      return `The game has started. ${toMove()}`;
    case 'offer':
      return offerers(current, entry.detail).length === 1
        ? `${who} offers a ${entry.detail}`
        : `${who} accepts the ${entry.detail}, which still needs another player`;
    case 'decline':
      return `${who} declines the ${entry.detail}`;
    case 'takeback':
      return `${who} accepts the takeback. ${toMove()}`;
    case 'drop':
      return `${who} ${DEPARTURES[entry.detail.reason]} and drops out. ${toMove()}`;
    case 'abort':
      return abortMessage(who, entry.detail);
    case 'end': {
      const endedByMove = match.log.at(-2)?.type === 'move' && game.result(state) !== null;
      return endedByMove ? lastStep() : endMessage(match, who, entry.detail);
    }
  }
}
