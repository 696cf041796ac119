import type { Result, Step, Viewer } from '../games/game.ts';
import { duration } from '../text.ts';
import { type AbortReason, isDeparture } from './log.ts';
import type { Match } from './match.ts';
import { nameOf, namesOf } from './names.ts';
import { offerers } from './offers.ts';
import { departuresOf } from './places.ts';
import { endedByRules, type MatchState, stepsToTell, toMoveOf } from './state.ts';

/** Who left the match last, and how. */
function departureMessage(current: MatchState): string {
  const { seats = [], reason } = departuresOf(current).at(-1) ?? {};
  const how = reason === 'resignation' ? 'resigns' : `${seats.length > 1 ? 'have' : 'has'} run out of time`;
  return `${namesOf(current.match, seats)} ${how}${reason === 'forfeit' ? ' without a move' : ''}`;
}

function outcomeMessage(match: Match, winners: readonly number[]): string {
  if (winners.length === 0) return match.seats.length === 1 ? 'The game is over' : 'The game is drawn';
  return `${namesOf(match, winners)} ${winners.length === 1 ? 'wins' : 'win'}`;
}

function endMessage(current: MatchState, result: Result, lastSteps: () => string): string {
  const { match } = current;
  const { reason } = result;
  const outcome = outcomeMessage(match, result.winners);
  if (endedByRules(current)) {
    const cause = match.log.findLast(({ type }) => type !== 'end' && type !== 'charge');
    if (cause?.type === 'move') return lastSteps();
  } else if (isDeparture(reason)) {
    return `${departureMessage(current)}. ${outcome}`;
  }
  return `${outcome} by ${reason.replaceAll('-', ' ')}`;
}

function abortMessage(who: string, reason: AbortReason): string {
  if (reason === 'annulled') return 'The game is annulled';
  const causes = {
    aborted: '',
    declined: `${who} declines the invitation. `,
    timeout: `${who} has run out of time before every seat moved. `,
    expired: 'The seats were not taken in time. ',
  };
  return `${causes[reason]}The game is aborted`;
}

/** The latest change, in a sentence that this viewer may read. */
export function describeChange(current: MatchState, viewer: Viewer): string {
  const { game, match } = current;
  const entry = match.log.at(-1);
  if (!entry) return `A game of ${game.kind} is waiting for players`;
  const who = nameOf(match, entry.seat);
  const movers = toMoveOf(current);
  const toMove = `${namesOf(match, movers)} ${movers.length > 1 ? 'are' : 'is'} to move`;
  const messageOf = (step: Step) => game.describe(step, viewer).message;
  const lastSteps = () => stepsToTell(current).map(messageOf).join('. ');
  switch (entry.type) {
    case 'move':
    case 'conclusion':
    case 'charge':
      return lastSteps();
    case 'join':
      return `${who} joins the game`;
    case 'start':
      return `The game has started. ${toMove}`;
    case 'offer':
      return offerers(current, entry.detail).length === 1
        ? `${who} offers a ${entry.detail}`
        : `${who} accepts the ${entry.detail}, which still needs another player`;
    case 'decline':
      return `${who} declines the ${entry.detail}`;
    case 'takeback':
      return `${who} accepts the takeback. ${toMove}`;
    case 'drop': {
      const isAlone = departuresOf(current).at(-1)?.seats.length === 1;
      return `${departureMessage(current)} and ${isAlone ? 'drops' : 'drop'} out. ${toMove}`;
    }
    case 'time':
      return `${who} is given ${duration(entry.detail)} more`;
    case 'gift':
      return `${who} gives ${nameOf(match, 1 - entry.seat)} ${duration(entry.detail)} more`;
    case 'pause':
      return `The clocks are paused for ${duration(entry.detail)}`;
    case 'resume':
      return `The clocks are running again. ${toMove}`;
    case 'correction':
      return `The result is corrected. ${outcomeMessage(match, entry.detail)} by adjudication`;
    case 'abort':
      return abortMessage(who, entry.detail);
    case 'end':
      return endMessage(current, entry.detail, lastSteps);
  }
}
