import type { Game, Result, Step, Viewer } from '../games/game.ts';
import {
  addTime,
  allowanceUsed,
  type Clock,
  type DraftClock,
  deadlineOf,
  incrementOf,
  pauseUntil,
  press,
  removeCredit,
  restart,
  setClock,
  stop,
  timeLeft,
} from './clock.ts';
import { blaming } from './fault.ts';
import type { AbortReason, Entry, OfferType } from './log.ts';
import type { Match, Status } from './match.ts';

export interface Offer {
  readonly seat: number;
  readonly type: OfferType;
}

export interface PlayedStep extends Step {
  readonly at: number;
  /** Its place in the log. */
  readonly entry: number;
  /** The increment that it earned and the allowance that it used. A turn that is played again gets both again. */
  readonly credit: number;
  /** What the seat's clock then showed. */
  readonly remainingMs: number | null;
}

interface Draft {
  readonly game: Game;
  readonly match: Match;
  status: Status;
  /** The game's own state. */
  state: unknown;
  /** The moves that stand, with any drop-outs, conclusion and charge. */
  steps: PlayedStep[];
  readonly clock: DraftClock | null;
  offers: Offer[];
  /** Every offer since the last move, declined ones too. */
  offered: Offer[];
  /** The seats that have given time since the last move. */
  givers: number[];
  hasMoved: boolean[];
  dropped: number[];
  result: Result | null;
  abortReason: AbortReason | null;
}

/** How a match stands: its log played through, with nothing judged again. */
export interface MatchState extends Readonly<Omit<Draft, 'clock'>> {
  readonly clock: Clock | null;
}

function addStep(draft: Draft, { seat, at }: Entry, entry: number, move: unknown, after: unknown, credit = 0): void {
  const remainingMs = draft.clock && timeLeft(draft.clock, seat);
  draft.steps.push({ seat, move, before: draft.state, after, at, entry, credit, remainingMs });
  draft.state = after;
}

export const seatsToMove = (game: Game, state: unknown): readonly number[] =>
  game.toMove ? blaming(game, 'toMove', () => [...(game.toMove?.(state) ?? [])]) : [game.turn(state)];

/**
 * A turn may have several steps, as when a challenge is followed by a play. Its last step earns the increment: the one
 * after which the seat is no longer to move or, as when the last bid of a round begins the next, another seat newly is.
 */
function incrementEarned({ game, match, clock, state }: Draft, seat: number, after: unknown): number {
  const increment = clock ? incrementOf(clock) : 0;
  if (increment === 0 || match.rulesVersion < 2 || match.seats.length === 1) return increment;
  if (!game.toMove) return game.turn(after) === seat ? 0 : increment;
  const [was, now] = [seatsToMove(game, state), seatsToMove(game, after)];
  return now.includes(seat) && now.every((other) => was.includes(other)) ? 0 : increment;
}

/** Charges each seat whose turn a step ends: its own, and any that it leaves no longer to move. */
function pressClocks({ game, clock, state }: Draft, { type, seat, at }: Entry, after: unknown, increment = 0): void {
  if (!clock) return;
  if (game.toMove) {
    const [was, now] = [seatsToMove(game, state), seatsToMove(game, after)];
    const goingOn = was.filter((other) => other !== seat && now.includes(other));
    for (const other of was) if (!goingOn.includes(other)) press(clock, other, at, other === seat ? increment : 0);
    restart(clock, at, goingOn);
  } else if (type === 'move' || game.turn(state) === seat) {
    press(clock, seat, at, increment);
    restart(clock, at);
  }
}

/** Ends the turn of every seat that is to move. */
function haltClocks({ game, clock, state, status }: Draft, halt: typeof stop, at: number): void {
  if (!clock || status !== 'active') return;
  for (const seat of seatsToMove(game, state)) halt(clock, seat, at);
  restart(clock, at);
}

/** Only the mover's own offer of a draw outlives a move. Someone who merely accepted one has made none. */
function offersAfterMove(offers: readonly Offer[], mover: number): Offer[] {
  const first = offers.find(({ type }) => type === 'draw');
  return first?.seat === mover ? [first] : [];
}

function takeBack(draft: Draft, moves: number, at: number): void {
  haltClocks(draft, press, at);
  for (const { seat, before, credit } of draft.steps.splice(-moves).reverse()) {
    draft.state = before;
    if (draft.clock && draft.match.rulesVersion >= 2) removeCredit(draft.clock, seat, credit);
  }
}

function advance(draft: Draft, entry: Entry, index: number): void {
  const { game } = draft;
  const { seat, at } = entry;
  switch (entry.type) {
    case 'start':
      draft.status = 'active';
      if (draft.clock) restart(draft.clock, at);
      return;
    case 'move': {
      const after = game.apply(draft.state, entry.detail);
      const increment = incrementEarned(draft, seat, after);
      const credit = increment + (draft.clock ? allowanceUsed(draft.clock, seat, at) : 0);
      pressClocks(draft, entry, after, increment);
      addStep(draft, entry, index, entry.detail, after, credit);
      draft.hasMoved[seat] = true;
      if (draft.offers.length > 0) draft.offers = offersAfterMove(draft.offers, seat);
      if (draft.offered.length > 0) draft.offered = [];
      if (draft.givers.length > 0) draft.givers = [];
      return;
    }
    case 'offer':
      draft.offers.push({ seat, type: entry.detail });
      draft.offered.push({ seat, type: entry.detail });
      return;
    case 'decline':
      draft.offers = draft.offers.filter((offer) => offer.type !== entry.detail);
      return;
    case 'takeback':
      takeBack(draft, entry.detail, at);
      draft.offers = [];
      draft.offered = [];
      return;
    case 'drop': {
      const after = game.apply(draft.state, entry.detail.move);
      pressClocks(draft, entry, after);
      addStep(draft, entry, index, entry.detail.move, after);
      draft.dropped.push(seat);
      draft.offers = [];
      return;
    }
    case 'conclusion':
    case 'charge':
      haltClocks(draft, stop, at);
      addStep(draft, entry, index, entry.detail, game.apply(draft.state, entry.detail));
      return;
    case 'time':
      if (draft.clock) addTime(draft.clock, seat, entry.detail);
      return;
    case 'gift':
      if (draft.clock) addTime(draft.clock, 1 - seat, entry.detail);
      draft.givers.push(seat);
      return;
    case 'pause':
    case 'resume':
      if (draft.clock) pauseUntil(draft.clock, entry.type === 'pause' ? at + entry.detail * 1000 : null, at);
      return;
    case 'correction':
      draft.result = { winners: entry.detail, reason: 'adjudication' };
      return;
    case 'end':
    case 'abort':
      haltClocks(draft, stop, at);
      draft.status = entry.type === 'end' ? 'finished' : 'aborted';
      draft.result = entry.type === 'end' ? { winners: entry.detail.winners, reason: entry.detail.reason } : null;
      draft.abortReason = entry.type === 'abort' ? entry.detail : null;
      draft.offers = [];
  }
}

export function replay(game: Game, match: Match): MatchState {
  const draft: Draft = {
    game,
    match,
    status: 'waiting',
    state: game.start(match.setup, match.seats.length),
    steps: [],
    clock: setClock(match),
    offers: [],
    offered: [],
    givers: [],
    hasMoved: match.seats.map(() => false),
    dropped: [],
    result: null,
    abortReason: null,
  };
  match.log.forEach((entry, index) => void advance(draft, entry, index));
  return draft;
}

/** The match as it stood when its log had this many entries. */
export function asOf(current: MatchState, logLength: number): MatchState {
  const { game, match } = current;
  return logLength === match.log.length ? current : replay(game, { ...match, log: match.log.slice(0, logLength) });
}

export const isOver = ({ status }: MatchState): boolean => status === 'finished' || status === 'aborted';

export const turnOf = ({ status, game, state }: MatchState): number | null =>
  status === 'active' ? game.turn(state) : null;

export const toMoveOf = ({ status, game, state }: MatchState): readonly number[] =>
  status === 'active' ? seatsToMove(game, state) : [];

/** The first of these seats that is to move. */
export const firstToMove = (current: MatchState, seats: readonly number[]): number | undefined =>
  toMoveOf(current).find((seat) => seats.includes(seat));

/** Whether a finished match came to the game's own end. A conclusion may leave a result too, so it is told by the log. */
export const endedByRules = ({ game, match, state }: MatchState): boolean =>
  !match.log.some(({ type }) => type === 'conclusion') && game.result(state) !== null;

export function movesOf({ steps, match, dropped, status }: MatchState): readonly PlayedStep[] {
  const hasOnlyMoves = dropped.length === 0 && status === 'active';
  return hasOnlyMoves ? steps : steps.filter(({ entry }) => match.log[entry]?.type === 'move');
}

/** What a game is asked to describe of how a match stands: its last move, and any charge for overtime. */
export const stepsToTell = (current: MatchState): PlayedStep[] => [
  ...movesOf(current).slice(-1),
  ...current.steps.slice(-1).filter(({ entry }) => current.match.log[entry]?.type === 'charge'),
];

export const seatsInPlay = ({ match, dropped }: MatchState): number[] =>
  [...match.seats.keys()].filter((seat) => !dropped.includes(seat));

export const everySeatHasMoved = (current: MatchState): boolean =>
  seatsInPlay(current).every((seat) => current.hasMoved[seat]);

/** While a match waits, everyone is a spectator, or its creator could abort until the deal was a good one. */
export const viewerAt = (current: MatchState, seats: readonly number[]): Viewer =>
  current.status === 'waiting' ? { seats: [], over: false, waiting: true } : { seats, over: isOver(current) };

export const pausedUntil = ({ status, clock }: MatchState): number | null =>
  status === 'active' ? (clock?.pausedUntil ?? null) : null;

/** When the first of these seats runs out of time, if any of them is to move. */
export function flagFall(current: MatchState, seats?: readonly number[]): number | null {
  const { clock } = current;
  const running = clock ? toMoveOf(current).filter((seat) => seats?.includes(seat) ?? true) : [];
  return clock && running.length > 0 ? Math.min(...running.map((seat) => deadlineOf(clock, seat))) : null;
}
