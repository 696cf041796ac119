import * as z from 'zod/mini';
import { MAX_SEATS } from '../../match/match.ts';
import { checkParts, faultInTurn } from '../../match/soundness.ts';
import { seatsToMove } from '../../match/state.ts';
import { pick, type Random, seededRandom } from '../../random.ts';
import { excerpt } from '../../text.ts';
import { type Lexicons, lexiconsOf } from '../../words/lexicon.ts';
import type { Game, Step, Viewer, World } from '../game.ts';
import { checkConclude, checkDropOut, checkOvertime } from './endings.ts';
import { checkReview } from './review.ts';
import { checkSealedMove, checkSecretSetup, checkSecretState } from './secrecy.ts';
import { checkScores, checkView, differingPart, historyOf, sightOf, stepOf, type Trial, viewersOf } from './trial.ts';
import { differingPaths, ifPossible, insist, isPlain, leavesOf, same, stored } from './values.ts';

const NONSENSE = ['', ' ', '?!', '__proto__', '\u0000', '9'.repeat(5000), '😀 😀'];
const BOT_MILLISECONDS = 50;
/** How many setups and moves that could have been are compared with the real one, to find what is secret. */
const OTHER_SETUPS = 6;
const OTHER_MOVES = 12;

export interface ConformanceOptions<State = unknown> {
  /** The options to set each game up with, as a request would send them. Default: none. */
  readonly options?: unknown;
  /** How many random games to play at each number of seats. Default: 5. */
  readonly games?: number;
  /** Where to give up on a game that has not ended. Default: 100. */
  readonly moves?: number;
  readonly seed?: number;
  readonly lexicons?: Lexicons;
  /** Gives a legal move for that seat. Default: one of `legalMoves`. */
  chooseMove?(state: State, random: Random, seat: number): string;
}

const everyone = ({ seats }: Trial): Viewer => ({ seats, over: false });

/** The same game, but a part that throws is named. */
const namingParts = (game: Game): Game =>
  new Proxy(Object.create(game), {
    get(_, name) {
      const part = Reflect.get(game, name);
      if (typeof part !== 'function') return part;
      return (...inputs: unknown[]) => {
        try {
          return part.apply(game, inputs);
        } catch (cause) {
          throw new Error(`${String(name)} must return, also to refuse, but it threw ${cause}`, { cause });
        }
      };
    },
  });

/** The options as a host would hand them to the game, with the schema's defaults. */
function parseOptions({ schemas }: Game, given: unknown): unknown {
  if (!schemas?.options) {
    insist(same(given, {}), 'a game with no schemas.options takes no options: add that schema, or pass none');
    return {};
  }
  const parsed = z.safeParse(schemas.options, given);
  if (parsed.success) return parsed.data;
  const issues = parsed.error.issues.map(({ path, code }) => `${['options', ...path].join('.')} (${code})`);
  throw new Error(`schemas.options refuses ${issues.join(', ')}: pass options that it accepts, or widen it`);
}

function setUp(game: Game, options: unknown, seats: number, world: World): unknown {
  if (!game.setUp) return stored(options, 'schemas.options');
  const made = game.setUp(options, { ...world, seats });
  if (!made.ok) throw new Error(`setUp refused the options, saying "${made.detail}": pass options that it accepts`);
  return stored(made.value, 'setUp');
}

/** Options may rule out some numbers of seats. If they rule out all, or fail, the first game is left to say why. */
function seatCounts(game: Game, given: unknown, lexicons: Lexicons): number[] {
  const { min, max } = game.seats;
  const all = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  const isRefused = (seats: number) =>
    ifPossible(() => game.setUp?.(parseOptions(game, given), { lexicons, random: seededRandom(0), seats }).ok) ===
    false;
  const allowed = all.filter((seats) => !isRefused(seats));
  return allowed.length > 0 ? allowed : all;
}

function checkRefusals({ game, world }: Trial, state: unknown, seat: number): void {
  for (const text of NONSENSE) {
    const verdict = game.judge(state, text, { ...world, seat, dryRun: false });
    insist(
      !verdict.ok && verdict.code === 'unreadable-move',
      `judge must refuse ${JSON.stringify(excerpt(text, 12))} as unreadable-move`,
    );
    insist(
      verdict.detail.length > 0 && verdict.detail.length < 1000,
      'judge must say why it refuses, in under 1,000 characters: cut quoted input short',
    );
  }
}

async function checkBot({ game, world }: Trial, state: unknown, seat: number): Promise<void> {
  if (!game.bot) return;
  const known = game.redeal?.(state, [seat], world.random) ?? state;
  const text = (await game.bot()).move(known, {
    ...world,
    seat,
    level: 1,
    milliseconds: BOT_MILLISECONDS,
    now: () => 0,
  });
  insist(
    game.judge(state, text, { ...world, seat, dryRun: false }).ok,
    `bot must give a move that judge accepts, not "${text}"`,
  );
}

function checkMoveOnTimeout(trial: Trial, state: unknown, seat: number): void {
  const text = trial.game.moveOnTimeout?.(state, seat) ?? null;
  if (text === null) return;
  insist(typeof text === 'string', 'moveOnTimeout must give a move as text, or null');
  play(trial, state, seat, text, 'moveOnTimeout');
}

/** `source` is the part that offered the move. */
function play(trial: Trial, before: unknown, seat: number, text: string, source: string): Step {
  const { game, world } = trial;
  const judge = (move: string) => game.judge(before, move, { ...world, seat, dryRun: false });
  const judged = judge(text);
  if (!judged.ok) {
    const whose = game.toMove ? ` for world.seat, which is ${seat}` : '';
    throw new Error(`judge must accept the legal move "${text}"${whose}, or ${source} not give it: ${judged.detail}`);
  }
  const step = stepOf(game, before, seat, stored(judged.value, 'judge'));
  const { message, move } = game.describe(step, everyone(trial));
  insist(message, 'describe must give a message');
  insist(judge(move).ok, `describe must write the move as judge reads it, not as "${move}"`);
  return step;
}

/** The different steps that these texts could have made instead. */
function otherSteps({ game, world }: Trial, { seat, before, move }: Step, texts: readonly string[]): Step[] {
  const verdicts = texts.map((text) => game.judge(before, text, { ...world, seat, dryRun: false }));
  const moves = new Set(verdicts.flatMap((verdict) => (verdict.ok ? JSON.stringify(verdict.value) : [])));
  moves.delete(JSON.stringify(move));
  return [...moves].map((other) => stepOf(game, before, seat, JSON.parse(other)));
}

/** Seats that are to move at once do so in any order. */
function chooseSeat({ game, world, seats }: Trial, state: unknown): number {
  const turn = game.turn(state);
  insist(game.toMove || seats.includes(turn), `turn must give a seat from 0 to ${seats.length - 1}, not ${turn}`);
  const fault = faultInTurn(game, state, seats);
  insist(!fault, `${fault}`);
  return game.toMove ? pick(seatsToMove(game, state), world.random) : turn;
}

/** Finds a move that was played for the first seat listed, though another made it. */
function checkMover({ game, world }: Trial, { seat, before, after }: Step, text: string): void {
  const first = game.turn(before);
  if (seat === first || game.result(after)) return;
  const toMove = seatsToMove(game, after);
  if (!toMove.includes(seat) || toMove.includes(first)) return;
  const theirs = game.judge(before, text, { ...world, seat: first, dryRun: false });
  insist(
    !theirs.ok || differingPaths(leavesOf(after), leavesOf(game.apply(before, theirs.value))).length > 0,
    `a move of seat ${seat} was played for seat ${first}: have judge put world.seat in the move, and apply go by that`,
  );
}

function moveChooser(
  { game, world }: Trial,
  state: unknown,
  seat: number,
  { chooseMove }: ConformanceOptions,
): () => string {
  if (chooseMove) return () => chooseMove(state, world.random, seat);
  insist(game.legalMoves, 'there is no way to find a move: add legalMoves, or pass chooseMove');
  const moves = game.legalMoves(state, { ...world, seat });
  insist(moves.length > 0, 'legalMoves must list a move until result ends the game, unless you pass chooseMove');
  return () => pick(moves, world.random).move;
}

/** Plays one move, with every check of the state before it. `played` gains its text first, for the error's sake. */
async function playTurn(trial: Trial, state: unknown, options: ConformanceOptions, played: string[]): Promise<Step> {
  const { game, steps } = trial;
  checkScores(trial, state);
  const seat = chooseSeat(trial, state);
  const choose = moveChooser(trial, state, seat, options);
  const text = choose();
  played.push(game.toMove ? `${text} by seat ${seat}` : text);

  const seen = JSON.stringify(sightOf(game, state, everyone(trial)));
  const insistUnchanged = (parts: string) =>
    insist(
      seen === JSON.stringify(sightOf(game, state, everyone(trial))),
      `${parts} must leave the state as it was: change a copy`,
    );
  checkRefusals(trial, state, seat);
  const step = play(trial, state, seat, text, options.chooseMove ? 'chooseMove' : 'legalMoves');
  insistUnchanged('judge, apply and describe');
  checkMover(trial, step, text);
  checkMoveOnTimeout(trial, state, seat);
  checkConclude(trial, state);
  checkDropOut(trial, state);
  insistUnchanged('moveOnTimeout, conclude, chargeOvertime, dropOut and the steps that they give');
  checkSecretState(trial, state, seat, text);
  if (game.redeal) checkSealedMove(trial, step, otherSteps(trial, step, Array.from({ length: OTHER_MOVES }, choose)));
  if (steps.length % 10 === 0) await checkBot(trial, state, seat);
  insistUnchanged('redeal and bot');
  return step;
}

function checkEnd(trial: Trial, setup: unknown, state: unknown): void {
  const { game, seats, steps } = trial;
  const viewer = everyone(trial);
  const rebuilt = steps.reduce((before, { move }) => game.apply(before, move), game.start(setup, seats.length));
  insist(
    !differingPart(sightOf(game, rebuilt, viewer), sightOf(game, state, viewer)),
    'the stored moves must rebuild the state: start and apply may use no chance, clock or outside variable',
  );
  const result = game.result(state);
  insist(
    !result || (result.reason && result.winners.every((seat) => seats.includes(seat))),
    'result must give a reason, and seats as winners',
  );
  insist(isPlain(game.view(state, viewer)), 'view must give a plain JSON object');
  for (const each of [viewer, ...viewersOf(seats, result !== null)]) checkView(game, state, each);
  insist(game.record?.write(historyOf(trial, steps), viewer) ?? true, 'record.write must give some text');
  checkScores(trial, state);
  if (result) checkOvertime(trial, state);
}

async function playGame(
  game: Game,
  count: number,
  options: ConformanceOptions,
  world: World,
  played: string[],
): Promise<Trial> {
  const { options: given = {}, moves = 100 } = options;
  const deal = () => setUp(game, parseOptions(game, given), count, world);
  const setup = deal();
  insist([1, 2].includes(game.storageFormat?.(setup) ?? 1), 'storageFormat must give 1 or 2');
  const steps: Step[] = [];
  const trial = { game, world, seats: [...Array(count).keys()], start: game.start(setup, count), steps };
  checkView(game, trial.start, { seats: [], over: false, waiting: true });
  checkSecretSetup(trial, setup, Array.from({ length: OTHER_SETUPS }, deal));

  let state = trial.start;
  while (!game.result(state) && steps.length < moves) {
    const step = await playTurn(trial, state, options, played);
    steps.push(step);
    state = step.after;
  }
  checkEnd(trial, setup, state);
  return trial;
}

/** Plays seeded random games, and fails with what to change in the game and the moves that led there. */
export async function checkConformance<State>(
  game: Game<State>,
  options: ConformanceOptions<State> = {},
): Promise<void> {
  const { options: given = {}, games = 5, seed = 1, lexicons = lexiconsOf({}) } = options;
  checkParts(game);
  insist(game.seats.max <= MAX_SEATS, `${game.kind}: seats must run from 1 to ${MAX_SEATS} at most`);
  const world = { lexicons, random: seededRandom(seed) };
  let hasMoved = false;
  for (const count of seatCounts(game, given, lexicons)) {
    for (let round = 0; round < games; round++) {
      const played: string[] = [];
      await playGame(namingParts(game), count, options, world, played)
        .then((trial) => (round === 0 ? checkReview(trial) : undefined))
        .catch((cause) => {
          const where = `seed ${seed}, ${count} seats, moves: ${played.join(', ')}`;
          throw new Error(`${game.kind}: ${cause.message} (${where})`, { cause });
        });
      hasMoved ||= played.length > 0;
    }
  }
  insist(
    hasMoved,
    `${game.kind}: no move was played, so nothing was checked: result must be null at the start, ` +
      `and the options games and moves above 0 (seed ${seed})`,
  );
}
