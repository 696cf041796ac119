import { openMatch } from '../../functions/features/matches/store/changes.ts';
import { matchFrom, matchKey, readMatch, writeMatch } from '../../functions/features/matches/store/matches.ts';
import { listMatch } from '../../functions/features/matches/store/rows.ts';
import { median, rounded } from '../statistics.ts';
import { Bed, type Player } from './bed.ts';
import { chessGame } from './inputs.ts';

const SAMPLES = 20;
const AT_ONCE = 50;
const WARM_AND_MEASURE = ['warm', 'warm', 'warm', 'measure'];

/** The median of the invocations that these requests make: in all, and outside the store. */
async function timed(bed: Bed, request: (sample: number) => Promise<unknown>): Promise<object> {
  const first = bed.invocations.length;
  for (let sample = 0; sample < SAMPLES; sample++) await request(sample);
  const made = bed.invocations.slice(first);
  return { ms: rounded(median(made.map(({ ms }) => ms))), ownMs: rounded(median(made.map(({ ownMs }) => ownMs))) };
}

async function rebuildMs({ context }: Bed, id: string): Promise<number> {
  const [item] = await context.table.get([matchKey(id)]);
  const times: number[] = [];
  while (item && times.length < 500) {
    const started = performance.now();
    await openMatch(context, matchFrom(item).match);
    times.push(performance.now() - started);
  }
  return rounded(median(times));
}

/** A move late in a game, timed after other games have warmed the code. */
async function movesByPly(bed: Bed): Promise<object> {
  const players = [await bed.signUp(), await bed.signUp()];
  const { moves } = chessGame(1000 + SAMPLES, 1);
  const figures: Record<string, unknown> = {};
  for (const _ of WARM_AND_MEASURE) {
    const game = await bed.duel(players);
    const play = (ply: number) => players[ply % 2]!.api.move(game, moves[ply]!);
    for (let ply = 0; ply < moves.length; ) {
      if (ply === 500) figures.rebuildMsAtPly500 = await rebuildMs(bed, game.id);
      const isTimed = [10, 100, 1000].includes(ply);
      if (isTimed) figures[`moveAtPly${ply}`] = await timed(bed, (sample) => play(ply + sample));
      else await play(ply);
      ply += isTimed ? SAMPLES : 1;
    }
  }
  return figures;
}

/** Stores copies of a game straight into the table, each in somebody else's list. */
async function fill({ context }: Bed, id: string, from: number, to: number): Promise<void> {
  const stored = await readMatch(context.table, id);
  if (!stored) throw new Error(`There is no game ${id} to copy`);
  const copy = async (index: number) => {
    const match = { ...stored.match, id: `copy${index}` };
    await writeMatch(context.table, { ...stored, match, revision: 0 });
    await listMatch(context.table, `other${index % 500}`, await openMatch(context, match));
  };
  for (let index = from; index < to; index += AT_ONCE) {
    await Promise.all(Array.from({ length: Math.min(AT_ONCE, to - index) }, (_, offset) => copy(index + offset)));
  }
}

/** The player is to move in every other game, so one page of 100 holds them all. */
async function playerWith(bed: Bed, games: number): Promise<{ player: Player; games: number; id: string }> {
  const [player, rival] = [await bed.signUp(), await bed.signUp()];
  let id = '';
  for (let index = 0; index < games; index++) id = (await bed.duel(index % 2 ? [player, rival] : [rival, player])).id;
  await bed.settle();
  return { player, games, id };
}

async function myTurnByStored(bed: Bed): Promise<object> {
  const askers = [await playerWith(bed, 10), await playerWith(bed, 200)];
  const figures: Record<string, object> = {};
  let stored = 210;
  for (const target of [1000, 10_000]) {
    await fill(bed, askers[0]!.id, stored, target);
    stored = target;
    for (const { player, games } of askers) {
      const ask = () => player.api.myGames({ turn: 'mine' }).page();
      for (const _ of WARM_AND_MEASURE) figures[`myTurnWith${games}Among${stored}`] = await timed(bed, ask);
    }
  }
  return figures;
}

export async function scaling(): Promise<object> {
  const figures = {};
  for (const measure of [movesByPly, myTurnByStored]) {
    const bed = await Bed.start();
    Object.assign(figures, await measure(bed).finally(bed.close));
  }
  return figures;
}
