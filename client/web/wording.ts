import { overtimeOf } from '../../shared/match/clock.ts';
import { counted } from '../../shared/text.ts';
import type { Game, PlayedMove } from '../sdk/types.ts';
import { uiOf } from './games/catalog.ts';
import { ordinal, shortened, signed } from './phrases.ts';

type Offer = Game['offers'][number];

const ABORTS = {
  aborted: 'It was called off',
  declined: 'The invitation was declined',
  timeout: 'Time ran out before everyone had moved',
  annulled: 'This game does not count',
  expired: 'Its seats were never taken',
};

const DEPARTURES = {
  resignation: 'resigned',
  timeout: 'ran out of time',
  forfeit: 'made no move in time, and lost by forfeit',
};

const UNITS = Object.entries({ day: 86_400, hour: 3600, minute: 60 });

export const isOver = ({ status }: Game): boolean => status === 'finished' || status === 'aborted';
export const mySeatToMove = ({ toMove, mySeats }: Pick<Game, 'toMove' | 'mySeats'>): number | undefined =>
  toMove.find((seat) => mySeats.includes(seat));
export const isMyTurn = (game: Game): boolean => mySeatToMove(game) !== undefined;
export const isInvited = ({ allowedActions }: Game): boolean => allowedActions.includes('decline');

export const sideOf = (kind: string, seat: number): string => uiOf(kind).sides?.[seat] ?? `Player ${seat + 1}`;

/** By seat, and all different: one person may hold several seats, and two may have one name. */
export function namesOf({ kind, seats }: Game): string[] {
  const isOnePerson = seats.length > 1 && seats.every(({ player }) => player && player === seats[0]?.player);
  const names = seats.map(({ name, bot, joined }) => {
    if (bot) return `Bot ${bot}`;
    return shortened(name ?? (joined ? 'Former player' : 'Open seat'));
  });
  return names.map((name, seat) => {
    if (isOnePerson) return sideOf(kind, seat);
    const isShared = seats[seat]?.joined && names.indexOf(name) !== names.lastIndexOf(name);
    return isShared ? `${name} (${uiOf(kind).sides?.[seat] ?? `seat ${seat + 1}`})` : name;
  });
}

const named = (game: Game, seats: readonly number[]): string =>
  new Intl.ListFormat('en-GB').format(namesOf(game).filter((_, seat) => seats.includes(seat)));

const isOnlyMe = ({ mySeats }: Game, seats: readonly number[]): boolean =>
  mySeats.length === 1 && mySeats.some((seat) => seats.includes(seat));

const subject = (game: Game, seats: readonly number[]): string =>
  seats.length === 1 && isOnlyMe(game, seats) ? 'You' : named(game, seats);

/** Such as "Chess with south". */
export function titleOf(game: Game): string {
  const rivals = game.seats.flatMap(({ player, bot }, seat) =>
    (player || bot) && !game.mySeats.includes(seat) ? [seat] : [],
  );
  return `${uiOf(game.kind).title}${rivals.length > 0 ? ` with ${named(game, rivals)}` : ''}`;
}

function outcome(game: Game, winners: readonly number[]): string {
  if (winners.length === 0) return game.seats.length === 1 ? 'Game over' : 'Drawn';
  return `${subject(game, winners)} won`;
}

/** How the game stands, in a few words. */
export function headline(game: Game): string {
  if (game.status === 'aborted') return game.abortReason === 'annulled' ? 'Annulled' : 'Aborted';
  if (game.result) return outcome(game, game.result.winners);
  if (game.toMove.length === 0) return isInvited(game) ? 'You are invited' : 'Waiting for players';
  return isOnlyMe(game, game.toMove) ? 'Your move' : `${named(game, game.toMove)} to move`;
}

const departure = (game: Game, seats: readonly number[], how: keyof typeof DEPARTURES): string =>
  `${subject(game, seats)} ${DEPARTURES[how]}`;

/** Why the game is over. */
export function ending(game: Game): string | undefined {
  const { kind, seats, clock, result, abortReason } = game;
  if (abortReason) return ABORTS[abortReason];
  if (!result) return undefined;
  const { winners, reason } = result;
  if (reason === 'adjudication' && game.tournament) return "By the director's ruling";
  if (reason !== 'resignation' && reason !== 'timeout' && reason !== 'forfeit') {
    return uiOf(kind).endings?.[reason] ?? `By ${reason.replaceAll('-', ' ')}`;
  }
  const losers = seats.flatMap(({ dropped }, seat) => (dropped || winners.includes(seat) ? [] : [seat]));
  const areAllFlagged = reason === 'timeout' && losers.every((seat) => seats[seat]?.remainingMs === -overtimeOf(clock));
  if (winners.length === 0 && seats.length > 1 && !areAllFlagged) {
    return `${reason === 'timeout' ? 'Time ran out' : 'One side resigned'}, but the other could not have won`;
  }
  return departure(game, losers, reason);
}

/** What the ending did to each score. */
export function reckoning(game: Game): string[] {
  const adjustments = uiOf(game.kind).adjustmentsOf?.(game) ?? [];
  return adjustments.map(({ seat, text, score }) => `${named(game, [seat])}: ${text}, ${signed(score)}`);
}

/** The order in which three or more finished. Of two, the winner says it all. */
export function places(game: Game): string | undefined {
  const taken = [...new Set(game.seats.flatMap(({ place }) => place ?? []))].toSorted((one, other) => one - other);
  if (game.seats.length < 3 || taken.length === 0) return undefined;
  const holders = (wanted: number) => game.seats.flatMap(({ place }, seat) => (place === wanted ? [seat] : []));
  return taken.map((place) => `${ordinal(place)} ${named(game, holders(place))}`).join(' · ');
}

export const moveNews = (game: Game, { message }: Pick<PlayedMove, 'message'>): string =>
  uiOf(game.kind).withNames?.(message, namesOf(game)) ?? message;

export const latestNews = (game: Game): string =>
  ending(game) ?? (game.lastMove ? moveNews(game, game.lastMove) : termsOf(game));

export const offerNews = (game: Game, { seat, type }: Offer): string =>
  `${named(game, [seat])} ${type === 'draw' ? 'offers a draw' : 'asks to take back a move'}`;

/** Who has dropped out between the two. The API does not say why, but the clock does. */
function departuresBetween(before: Game, after: Game): string[] {
  function isFlagged(seat: number): boolean {
    const deadline = before.seats[seat]?.deadline;
    return typeof deadline === 'string' && deadline <= after.updatedAt;
  }
  return after.seats.flatMap(({ dropped }, seat) =>
    dropped && !before.seats[seat]?.dropped
      ? [departure(after, [seat], isFlagged(seat) ? 'timeout' : 'resignation')]
      : [],
  );
}

export function dropOuts(game: Game): string | undefined {
  const seats = game.seats.flatMap(({ dropped }, seat) => (dropped ? [seat] : []));
  return seats.length > 0 ? `${named(game, seats)} dropped out` : undefined;
}

/** While nobody moves, a seat's time rises only if some is added. */
function timeAdded(before: Game, after: Game): string | undefined {
  if (after.lastMove?.playedAt !== before.lastMove?.playedAt) return undefined;
  const seats = after.seats.flatMap(({ remainingMs }, seat) =>
    (remainingMs ?? 0) > (before.seats[seat]?.remainingMs ?? Infinity) ? [seat] : [],
  );
  return seats.length > 0 ? `${subject(after, seats)} got more time` : undefined;
}

/** What happened that the board does not show. Events can be lost, so it is read from the game before and after. */
export function newsBetween(before: Game, after: Game): string | undefined {
  if (before.status !== 'active' || after.status !== 'active') return undefined;
  const departures = departuresBetween(before, after);
  if (departures.length > 0) return `${departures.join('. ')}. The others play on`;
  if (after.moveCount < before.moveCount) return 'The move was taken back';
  const gone = before.offers.find(({ type }) => !after.offers.some((offer) => offer.type === type));
  if (!gone || !after.mySeats.includes(gone.seat)) return timeAdded(before, after);
  const hasMovedOn = after.lastMove?.playedAt !== before.lastMove?.playedAt;
  // A takeback and a new move leave no trace of which way the offer went.
  return gone.type === 'takeback' && hasMovedOn ? undefined : `The ${gone.type} was declined`;
}

export function span(seconds: number): string {
  const [unit, size] = UNITS.find(([, each]) => seconds % each === 0) ?? ['second', 1];
  return counted(seconds / size, unit);
}

export function clockTerms(clock: Game['clock']): string {
  if (!clock) return 'No clock';
  if ('perMoveSeconds' in clock) return `${span(clock.perMoveSeconds)} a move`;
  const { initialSeconds, incrementSeconds, overtimeSeconds } = clock;
  const increment = incrementSeconds > 0 ? ` + ${incrementSeconds} s` : '';
  return `${span(initialSeconds)}${increment}${overtimeSeconds ? `, overtime ${span(overtimeSeconds)}` : ''}`;
}

export const termsOf = (game: Game): string =>
  [clockTerms(game.clock), ...(game.rated ? ['Rated'] : []), ...(uiOf(game.kind).termsOf?.(game) ?? [])].join(' · ');
