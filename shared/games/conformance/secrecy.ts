// The game itself says what is secret, through `redeal` and through what its views leave out. These checks look for
// another part that tells it.
import { hasSealedMoves } from '../../match/referee.ts';
import { seatsToMove } from '../../match/state.ts';
import { seededRandom } from '../../random.ts';
import type { Game, Step, Viewer } from '../game.ts';
import { differingPart, historyOf, type Shown, sightOf, stepOf, type Trial, viewersOf } from './trial.ts';
import { differingPaths, ifPossible, insist, leavesOf, same } from './values.ts';

/** Enough that a part of the state which chance decides all but never comes out the same in every one. */
const REDEALS = 48;
const SETUP_REDEALS = 8;
/** Fewer moves than this may all be described differently by mere chance. */
const ENOUGH_MOVES = 4;
const SPECTATOR: Viewer = { seats: [], over: false };

const nameOf = ({ seats: [seat] }: Viewer) => (seat === undefined ? 'a spectator' : `seat ${seat}`);

function accountOf(trial: Trial, step: Step, viewer: Viewer): Shown {
  const { game, steps } = trial;
  const record = ifPossible(() => game.record?.write(historyOf(trial, [...steps, step]), viewer));
  return { describe: game.describe(step, viewer), 'record.write': record };
}

function insistOnSame(real: Shown, redealt: Shown, viewer: Viewer, when = ''): void {
  const part = differingPart(real, redealt);
  insist(
    !part,
    `${part} tells ${nameOf(viewer)} something that they may not see${when}, since it changes with redeal: ` +
      'leave the secret out, or have redeal keep it if it is none',
  );
}

/** Whether a viewer is told the same of the real state and of a redealt one, and of a dry run from each. */
function checkViewer(
  trial: Trial,
  states: readonly [unknown, unknown],
  seat: number,
  text: string,
  viewer: Viewer,
): void {
  const { game, world } = trial;
  const hasDryRuns = !hasSealedMoves(game);
  const dryWorld = () => ({ ...world, seat, random: seededRandom(0), dryRun: hasDryRuns });
  const both = <Value>(ask: (state: unknown) => Value) => [ask(states[0]), ask(states[1])] as const;
  const dryRun = (state: unknown) => {
    const judged = game.judge(state, text, dryWorld());
    if (!judged.ok) return { verdict: { judge: judged }, sight: {}, account: {} };
    const step = stepOf(game, state, seat, judged.value);
    return {
      verdict: { judge: true },
      sight: sightOf(game, step.after, viewer),
      account: accountOf(trial, step, viewer),
    };
  };

  insistOnSame(...both((state) => sightOf(game, state, viewer)), viewer);
  for (const own of seatsToMove(game, states[0]).filter((each) => viewer.seats.includes(each))) {
    insistOnSame(...both((state) => ({ legalMoves: game.legalMoves?.(state, { ...dryWorld(), seat: own }) })), viewer);
  }
  if (viewer.seats.includes(seat)) {
    const [real, redealt] = both(dryRun);
    // With no dry runs, a refusal is still a way to try a move for nothing.
    for (const kind of hasDryRuns ? (['verdict', 'sight', 'account'] as const) : (['verdict'] as const)) {
      insistOnSame(real[kind], redealt[kind], viewer, hasDryRuns ? ' in a dry run' : ' by refusing a move');
    }
  } else {
    // The mover's own secrets were dealt afresh too, so the move is the same one only if it has the same effect.
    const [real, redealt] = both((state) => ifPossible(() => dryRun(state)));
    if (real && redealt && same(real.sight, redealt.sight)) insistOnSame(real.account, redealt.account, viewer);
  }
}

export function checkSecretState(trial: Trial, state: unknown, seat: number, text: string): void {
  const { game, world, seats, steps } = trial;
  if (!game.redeal) return;
  for (const viewer of viewersOf(seats)) {
    const redealt = game.redeal(state, viewer.seats, world.random);
    checkViewer(trial, [state, redealt], seat, text, viewer);
    if (steps.length > 0) continue;
    const beforePlay = (start: unknown) => ({
      ...(viewer.seats.length === 0 && sightOf(game, start, { ...viewer, waiting: true })),
      'record.write': game.record?.write(historyOf({ ...trial, start }, []), viewer),
    });
    insistOnSame(beforePlay(state), beforePlay(redealt), viewer);
  }
}

/** The parts of the state that the move fixes whatever lay hidden before, yet that `redeal` hides from the viewer. */
function sealedPaths({ game, world }: Trial, { before, move, after }: Step, { seats }: Viewer): Set<string> {
  const redeal = (state: unknown) => game.redeal?.(state, seats, world.random);
  const sample = (deal: () => unknown) => Array.from({ length: REDEALS }, () => leavesOf(deal()));
  const played = sample(() => ifPossible(() => game.apply(redeal(before), move)));
  const hidden = sample(() => redeal(after));
  const sealed = [...leavesOf(after)].filter(
    ([path, value]) =>
      played.every((leaves) => leaves.get(path) === value) &&
      hidden.filter((leaves) => leaves.get(path) !== value).length >= REDEALS / 3,
  );
  return new Set(sealed.map(([path]) => path));
}

/**
 * Moves that leave a viewer with the same sight may still be told apart, as exchanges are by their size. A part tells
 * too much if two moves differ only in what they seal, or if it tells every such move from every other.
 */
export function checkSealedMove(trial: Trial, step: Step, others: readonly Step[]): void {
  const { game, seats } = trial;
  if (game.result(step.after)) return;
  for (const viewer of viewersOf(seats).filter((each) => !each.seats.includes(step.seat))) {
    const sight = sightOf(game, step.after, viewer);
    const alike = others
      .filter(({ after }) => same(sight.view, game.view(after, viewer)))
      .filter(({ after }) => same(sight, sightOf(game, after, viewer)));
    if (alike.length === 0) continue;
    const account = accountOf(trial, step, viewer);
    const accounts = alike.map((other) => accountOf(trial, other, viewer));
    const parts = accounts.map((each) => differingPart(account, each));
    const other = alike.find((_, index) => parts[index]);
    const part = parts.find(Boolean);
    if (!other || !part) continue;

    const [ours, theirs] = [sealedPaths(trial, step, viewer), sealedPaths(trial, other, viewer)];
    const differing = differingPaths(leavesOf(step.after), leavesOf(other.after));
    const sealed = differing.filter((path) => ours.has(path) && theirs.has(path));
    const told = new Set([account, ...accounts].map((each) => JSON.stringify(each[part])));
    const tellsAllApart = told.size > alike.length && told.size >= ENOUGH_MOVES;
    insist(
      sealed.length === 0 || (sealed.length < differing.length && !tellsAllApart),
      `${part} tells ${nameOf(viewer)} which move seat ${step.seat} made, though view and redeal hide it (${sealed[0]}): ` +
        'give the move only if viewer.over, or if viewer.seats includes the seat that made it',
    );
  }
}

/** Whether two starts look the same to a spectator, but not to some seat or once the match is over. */
function differInSecret(
  game: Game,
  seats: readonly number[],
  starts: readonly unknown[],
  ignoreOrder: boolean,
): boolean {
  const looksAlike = (viewer: Viewer) => {
    const sights = starts.map((start) => JSON.stringify(sightOf(game, start, viewer)));
    return new Set(ignoreOrder ? sights.map((sight) => [...sight].sort().join('')) : sights).size === 1;
  };
  return looksAlike(SPECTATOR) && ![...viewersOf(seats), { seats, over: true }].every(looksAlike);
}

/** `others` are more setups from the same options. The start follows from the setup, so its secrets are the setup's. */
export function checkSecretSetup(
  { game, world, seats, start }: Trial,
  setup: unknown,
  others: readonly unknown[],
): void {
  const shown = (each: unknown) => game.showOptions?.(each, SPECTATOR) ?? each;
  const redealt = (state: unknown, random = seededRandom(0)) => game.redeal?.(state, [], random) ?? state;
  const advice = game.showOptions
    ? 'showOptions shows everyone a part of the setup that the game keeps secret: leave that part out'
    : 'the setup holds a secret, and is shown whole to everyone: add showOptions, giving only what anyone may see';
  const rivals = others.filter((other) => !same(other, setup));
  const startOf = (each: unknown) => game.start(each, seats.length);
  const areSame = (one: unknown, other: unknown) => differingPaths(leavesOf(one), leavesOf(other)).length === 0;

  // Setups that redeal makes the same differ only in secrets, so they must be shown alike.
  for (const rival of rivals) {
    const isHidden = !areSame(start, startOf(rival)) && areSame(redealt(start), redealt(startOf(rival)));
    insist(!isHidden || same(shown(setup), shown(rival)), advice);
  }
  if (!same(shown(setup), setup) || leavesOf(setup).size === 0) return;
  // A setup that is shown whole gives away all that the start hides. But where chance has no say in the setup, a
  // redeal that only reorders, as of a deck not yet shuffled, shows no secret.
  const redeals = Array.from({ length: SETUP_REDEALS }, () => redealt(start, world.random));
  for (const other of [...rivals.map(startOf), ...redeals]) {
    insist(!differInSecret(game, seats, [start, other], rivals.length === 0), advice);
  }
}
