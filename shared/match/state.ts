import type { Game, Result, Step, Viewer } from '../games/game.ts';
import { LIMITS } from '../limits.ts';
import { type Clock, deadlineOf, press, setClock, stop } from './clock.ts';
import { type AbortReason, type Entry, isEnding, type OfferType } from './log.ts';
import type { Match, Status } from './match.ts';

export interface Offer {
  readonly seat: number;
  readonly type: OfferType;
}

export interface Played extends Step {
  readonly at: number;
  /** Its place in the log. */
  readonly entry: number;
}

interface Tally {
  status: Status;
  state: unknown;
  /** The moves that stand, and the drop-outs among them. */
  steps: Played[];
  clock: Clock | null;
  offers: Offer[];
  /** Every offer since the last move, declined ones too. */
  offered: Offer[];
  hasMoved: boolean[];
  dropped: number[];
  result: Result | null;
  abortReason: AbortReason | null;
}

/** How a match stands: its log played through, with nothing judged again. */
export interface Standing extends Readonly<Tally> {
  readonly game: Game;
  readonly match: Match;
}

/** The first offer of each type. Any later one only accepts it, and lapses with it. */
const proposals = (offers: readonly Offer[]): Offer[] =>
  offers.filter((offer) => offers.find(({ type }) => type === offer.type) === offer);

function advance(game: Game, tally: Tally, entry: Entry, index: number): void {
  const { seat, at } = entry;
  const play = (move: unknown) => {
    const before = tally.state;
    tally.state = game.apply(before, move);
    tally.steps.push({ seat, move, before, after: tally.state, at, entry: index });
  };
  switch (entry.type) {
    case 'start':
      tally.status = 'active';
      tally.clock &&= { ...tally.clock, since: at };
      return;
    case 'move':
      play(entry.detail);
      tally.hasMoved[seat] = true;
      tally.clock &&= press(tally.clock, seat, at, true);
      if (tally.offers.length > 0) tally.offers = proposals(tally.offers).filter((offer) => offer.seat === seat);
      if (tally.offered.length > 0) tally.offered = [];
      return;
    case 'offer':
      tally.offers.push({ seat, type: entry.detail });
      tally.offered.push({ seat, type: entry.detail });
      return;
    case 'decline':
      tally.offers = tally.offers.filter((offer) => offer.type !== entry.detail);
      return;
    case 'takeback':
      tally.clock &&= press(tally.clock, game.turn(tally.state), at, false);
      tally.state = tally.steps.splice(-entry.detail)[0]!.before;
      tally.offers = [];
      tally.offered = [];
      return;
    case 'drop':
      if (tally.clock && game.turn(tally.state) === seat) tally.clock = press(tally.clock, seat, at, false);
      play(entry.detail.move);
      tally.dropped.push(seat);
      tally.offers = [];
      return;
    case 'end':
    case 'abort':
      if (tally.clock && tally.status === 'active') tally.clock = stop(tally.clock, game.turn(tally.state), at);
      tally.status = entry.type === 'end' ? 'finished' : 'aborted';
      tally.result = entry.type === 'end' ? entry.detail : null;
      tally.abortReason = entry.type === 'abort' ? entry.detail : null;
      tally.offers = [];
  }
}

export function standingOf(game: Game, match: Match): Standing {
  const tally: Tally = {
    status: 'waiting',
    state: game.start(match.setup, match.seats.length),
    steps: [],
    clock: match.clock && setClock(match.clock, match.seats.length, match.createdAt),
    offers: [],
    offered: [],
    hasMoved: match.seats.map(() => false),
    dropped: [],
    result: null,
    abortReason: null,
  };
  for (let index = 0; index < match.log.length; index++) advance(game, tally, match.log[index]!, index);
  return { game, match, ...tally };
}

export const moveLimit = (at: number): Entry => ({
  type: 'end',
  seat: 0,
  at,
  detail: { winners: [], reason: 'move-limit' },
});

/** One change that players can see. */
export function amend({ game, match }: Standing, entries: readonly Entry[], seats = match.seats): Standing {
  const log = [...match.log, ...entries];
  const last = log.at(-1)!;
  if (log.length >= LIMITS.logEntries && !isEnding(last)) log.push(moveLimit(last.at));
  const version = match.version + 1;
  const has = (...types: Entry['type'][]) => log.slice(match.log.length).some(({ type }) => types.includes(type));
  return standingOf(game, {
    ...match,
    seats,
    log,
    version,
    movedVersion: has('move', 'takeback') ? version : match.movedVersion,
    milestone: has('join', 'end', 'abort') ? version : match.milestone,
  });
}

/** The match as it stood when its log had this many entries. */
export function asOf(standing: Standing, logLength: number): Standing {
  const { game, match } = standing;
  return logLength === match.log.length ? standing : standingOf(game, { ...match, log: match.log.slice(0, logLength) });
}

export const isOver = ({ status }: Standing): boolean => status === 'finished' || status === 'aborted';

export const turnOf = ({ status, game, state }: Standing): number | null =>
  status === 'active' ? game.turn(state) : null;

export const movesOf = ({ steps, match, dropped }: Standing): readonly Played[] =>
  dropped.length === 0 ? steps : steps.filter(({ entry }) => match.log[entry]!.type === 'move');

export const seatsInPlay = ({ match, dropped }: Standing): number[] =>
  [...match.seats.keys()].filter((seat) => !dropped.includes(seat));

export const everySeatHasMoved = (standing: Standing): boolean =>
  seatsInPlay(standing).every((seat) => standing.hasMoved[seat]);

export const viewerAt = (standing: Standing, seats: readonly number[]): Viewer => ({ seats, over: isOver(standing) });

/** When the seat to move runs out of time. */
export function flagFall(standing: Standing): number | null {
  const turn = turnOf(standing);
  return standing.clock && turn !== null ? deadlineOf(standing.clock, turn) : null;
}
