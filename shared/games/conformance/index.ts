import * as z from 'zod/mini';
import { MAX_SEATS } from '../../match/match.ts';
import { checkParts } from '../../match/soundness.ts';
import { pick, type Random, seededRandom } from '../../random.ts';
import { excerpt } from '../../text.ts';
import { type Lexicons, lexiconsOf } from '../../words/lexicon.ts';
import type { Game, Step, Viewer, World } from '../game.ts';
import { checkSealedMove, checkSecretSetup, checkSecretState } from './secrecy.ts';
import { differingPart, historyOf, sightOf, stepOf, type Trial, viewersOf } from './trial.ts';
import { insist, isPlain, same, stored } from './values.ts';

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
  /** Gives a legal move. Default: one of `legalMoves`. */
  chooseMove?(state: State, random: Random): string;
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

function checkRefusals({ game, world }: Trial, state: unknown): void {
  for (const text of NONSENSE) {
    const verdict = game.judge(state, text, { ...world, dryRun: false });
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

async function checkBot({ game, world }: Trial, state: unknown): Promise<void> {
  if (!game.bot) return;
  const known = game.redeal?.(state, [game.turn(state)], world.random) ?? state;
  const text = (await game.bot()).move(known, { ...world, level: 1, milliseconds: BOT_MILLISECONDS, now: () => 0 });
  insist(
    game.judge(state, text, { ...world, dryRun: false }).ok,
    `bot must give a move that judge accepts, not "${text}"`,
  );
}

function checkDropOut({ game, world, seats }: Trial, state: unknown): void {
  if (!game.dropOut || seats.length <= 2) return;
  const { seat, after } = stepOf(game, state, stored(game.dropOut(state, game.turn(state), world), 'dropOut'));
  insist(game.result(after) || game.turn(after) !== seat, 'turn must pass over a seat once its dropOut is applied');
}

function checkMoveOnTimeout(trial: Trial, state: unknown): void {
  const text = trial.game.moveOnTimeout?.(state) ?? null;
  if (text === null) return;
  insist(typeof text === 'string', 'moveOnTimeout must give a move as text, or null');
  play(trial, state, text, 'moveOnTimeout');
}

/** Ends the match here, as a resignation would, and shows it to everyone. */
function checkConclude(trial: Trial, state: unknown): void {
  const { game, world, seats, steps } = trial;
  const move = game.conclude?.(state, world) ?? null;
  if (move === null) return;
  const step = stepOf(game, state, stored(move, 'conclude'));
  const history = { ...historyOf(trial, [...steps, step]), result: { winners: [], reason: 'agreement' } };
  for (const viewer of viewersOf(seats, true)) {
    checkView(game, step.after, viewer);
    insist(game.record?.write(history, viewer) ?? true, 'record.write must give text after a step from conclude');
  }
}

function checkView(game: Game, state: unknown, viewer: Viewer): void {
  const view = game.view(state, viewer);
  insist(JSON.stringify(view)?.startsWith('{'), 'view must give a plain JSON object');
  insist(typeof game.board(state, viewer) === 'string', 'board must give text');
}

/** `source` is the part that offered the move. */
function play(trial: Trial, before: unknown, text: string, source: string): Step {
  const { game, world } = trial;
  const judge = (move: string) => game.judge(before, move, { ...world, dryRun: false });
  const judged = judge(text);
  if (!judged.ok) {
    throw new Error(`judge must accept the legal move "${text}", or ${source} not give it: ${judged.detail}`);
  }
  const step = stepOf(game, before, stored(judged.value, 'judge'));
  const { message, move } = game.describe(step, everyone(trial));
  insist(message, 'describe must give a message');
  insist(judge(move).ok, `describe must write the move as judge reads it, not as "${move}"`);
  return step;
}

/** The different steps that these texts could have made instead. */
function otherSteps({ game, world }: Trial, { before, move }: Step, texts: readonly string[]): Step[] {
  const verdicts = texts.map((text) => game.judge(before, text, { ...world, dryRun: false }));
  const moves = new Set(verdicts.flatMap((verdict) => (verdict.ok ? JSON.stringify(verdict.value) : [])));
  moves.delete(JSON.stringify(move));
  return [...moves].map((other) => stepOf(game, before, JSON.parse(other)));
}

function moveChooser({ game, world }: Trial, state: unknown, { chooseMove }: ConformanceOptions): () => string {
  if (chooseMove) return () => chooseMove(state, world.random);
  insist(game.legalMoves, 'there is no way to find a move: add legalMoves, or pass chooseMove');
  const moves = game.legalMoves(state, world);
  insist(moves.length > 0, 'legalMoves must list a move until result ends the game, unless you pass chooseMove');
  return () => pick(moves, world.random).move;
}

/** Plays one move, with every check of the state before it. `played` gains its text first, for the error's sake. */
async function playTurn(trial: Trial, state: unknown, options: ConformanceOptions, played: string[]): Promise<Step> {
  const { game, seats, steps } = trial;
  const seat = game.turn(state);
  insist(seats.includes(seat), `turn must give a seat from 0 to ${seats.length - 1}, not ${seat}`);
  const choose = moveChooser(trial, state, options);
  const text = choose();
  played.push(text);

  const seen = JSON.stringify(sightOf(game, state, everyone(trial)));
  const insistUnchanged = (parts: string) =>
    insist(
      seen === JSON.stringify(sightOf(game, state, everyone(trial))),
      `${parts} must leave the state as it was: change a copy`,
    );
  checkRefusals(trial, state);
  const step = play(trial, state, text, options.chooseMove ? 'chooseMove' : 'legalMoves');
  insistUnchanged('judge, apply and describe');
  checkMoveOnTimeout(trial, state);
  checkConclude(trial, state);
  checkDropOut(trial, state);
  insistUnchanged('moveOnTimeout, conclude, dropOut and the steps that they give');
  checkSecretState(trial, state, text);
  if (game.redeal) checkSealedMove(trial, step, otherSteps(trial, step, Array.from({ length: OTHER_MOVES }, choose)));
  if (steps.length % 10 === 0) await checkBot(trial, state);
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
}

async function playGame(
  game: Game,
  count: number,
  options: ConformanceOptions,
  world: World,
  played: string[],
): Promise<void> {
  const { options: given = {}, moves = 100 } = options;
  const deal = () => setUp(game, parseOptions(game, given), count, world);
  const setup = deal();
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
}

/** Plays seeded random games, and fails with what to change in the game and the moves that led there. */
export async function checkConformance<State>(
  game: Game<State>,
  options: ConformanceOptions<State> = {},
): Promise<void> {
  const { games = 5, seed = 1, lexicons = lexiconsOf({}) } = options;
  checkParts(game);
  const { min, max } = game.seats;
  insist(max <= MAX_SEATS, `${game.kind}: seats must run from 1 to ${MAX_SEATS} at most`);
  const world = { lexicons, random: seededRandom(seed) };
  let hasMoved = false;
  for (let count = min; count <= max; count++) {
    for (let round = 0; round < games; round++) {
      const played: string[] = [];
      await playGame(namingParts(game), count, options, world, played).catch((cause) => {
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
