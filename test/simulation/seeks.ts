import { isDeepStrictEqual } from 'node:util';
import { poolFrom } from '../../functions/features/seeks/pool.ts';
import { isPresent } from '../../functions/platform/auth/accounts.ts';
import { playersOf, updatedAt } from '../../shared/match/match.ts';
import { MINUTE } from '../support/rig.ts';
import { change } from './changes.ts';
import { wasBlocked } from './messages.ts';
import { operate } from './network.ts';

const TERMS = [
  { kind: 'chess', clock: { perMoveSeconds: 40 }, rated: true },
  { kind: 'crossword', clock: { perMoveSeconds: 40 }, rated: false },
];
const WISHES = [{}, {}, {}, { waitSeconds: 5 }, { ratingRange: [1400, 1500] }];
/** Longer than a promised seat stays empty while sweeps fail. */
const TOO_LONG_MS = 5 * MINUTE;

const soughtIn = (world) => (world.seeks ??= []);
const violation = (kind, detail) => ({ kind, detail });

/** With no key, or with one and now and then from two windows at once. */
async function seek(world, player, terms) {
  const { chance, scheduler, rig } = world;
  const body = { ...terms, ...chance.among(WISHES) };
  const caller = { ...player, isKeyless: chance.percent(25) };
  const options = { idempotencyKey: `seek-${soughtIn(world).length}` };
  const sought = { player: player.id, terms, startedAt: rig.now, games: [] };
  soughtIn(world).push(sought);
  async function click() {
    const { answer } = await operate(world, caller, (client) => client.seek(body, options));
    if (answer) sought.games.push(answer.id);
  }
  const other = !caller.isKeyless && chance.percent(30) && scheduler.spawn(click);
  await click();
  if (other) await scheduler.join(other);
}

async function rush(world) {
  const { chance, scheduler, members } = world;
  const terms = chance.among(TERMS);
  const crowd = members.filter(() => chance.percent(40));
  await scheduler.join(Promise.all(crowd.map((player) => scheduler.spawn(() => seek(world, player, terms)))));
}

/** A seek gives one game, on its terms, in which its player sits. */
function* misanswered(world, games) {
  for (const { player, terms, games: ids } of soughtIn(world)) {
    if (new Set(ids).size > 1) yield violation('doubled', `One seek of ${player} gave ${ids}`);
    for (const id of ids) {
      const { kind, clock, rated, seats = [] } = games.find(({ match }) => match.id === id)?.match ?? {};
      const isRight = isDeepStrictEqual({ kind, clock, rated }, terms) && seats.some((seat) => seat.player === player);
      if (!isRight) yield violation('lost', `${player} was given ${id}, and has no seat there on their terms`);
    }
  }
}

/** Each seat was taken from the lobby, or is the one that a seek's receipt names. */
function* orphans({ ledger }, games, { rows, players }) {
  const present = players.filter(isPresent).map(({ id }) => id);
  for (const { match } of games) {
    const seated = match.seats.flatMap(({ player }) => player ?? []);
    if (new Set(seated).size < seated.length) yield violation('doubled', `In ${match.id} someone meets themselves`);
    for (const player of seated.filter((id) => present.includes(id))) {
      const isSought = rows.some(({ pk, sk, game }) => pk.endsWith(player) && /^SK#/.test(sk) && game === match.id);
      if (isSought || ledger.wasAskedFor(change(match.id, player, 'join'))) continue;
      yield violation('doubled', `${player} sits in ${match.id}, which no seek of theirs gave`);
    }
  }
}

/** Of those who would meet anyone, two never wait long side by side. */
function* unpaired(world, games) {
  const isReadable = (match) => ![`M#${match.id}`, `P#${playersOf(match)}`].some(world.damage.hasHad);
  const unmet = games
    .map(({ match }) => match)
    .filter((match) => playersOf(match).length === 1 && !match.seek.ratingRange && isReadable(match));
  for (const [index, one] of unmet.entries()) {
    for (const other of unmet.slice(0, index).filter(({ kind }) => kind === one.kind)) {
      const together = Math.min(updatedAt(one), updatedAt(other)) - Math.max(one.createdAt, other.createdAt);
      const hosts = [...playersOf(one), ...playersOf(other)];
      const hasBlock = world.blocks?.some(({ blocker, pest }) => hosts.includes(blocker) && hosts.includes(pest));
      if (together > TOO_LONG_MS && !hasBlock) yield violation('pending', `${one.id} and ${other.id} were not paired`);
    }
  }
}

/** Two are not paired if one had blocked the other before any seek of theirs that could have led to the game. */
function* unwelcome(world, games) {
  for (const { match } of games) {
    const [one, other] = playersOf(match);
    if (!other || [one, other].some((id) => world.ledger.wasAskedFor(change(match.id, id, 'join')))) continue;
    const { startedAt } =
      soughtIn(world).find(
        ({ player, games: ids }) => [one, other].includes(player) && ids.every((id) => id === match.id),
      ) ?? {};
    if (wasBlocked(world, one, other, startedAt) || wasBlocked(world, other, one, startedAt)) {
      yield violation('refused', `${match.id} pairs two of whom one had blocked the other`);
    }
  }
}

/** Two who have fallen out both look for a game, one straight after the other. */
async function crossPaths(world, { blocker, pest }) {
  const terms = world.chance.among(TERMS);
  for (const player of world.members.filter(({ id }) => id === blocker || id === pest))
    await seek(world, player, terms);
}

const seekGames = ({ matches }) => matches.filter(({ match }) => match.seek);

/** Members look for games on a few terms, alone and in a rush. */
export const seeking = {
  habits: (world, player) => [
    [5, () => seek(world, player, world.chance.among(TERMS))],
    [1, () => rush(world)],
    [world.blocks?.length > 0 ? 1 : 0, () => crossPaths(world, world.chance.among(world.blocks))],
  ],
  *audit(world, contents) {
    const games = seekGames(contents);
    yield* misanswered(world, games);
    yield* orphans(world, games, contents);
    yield* unpaired(world, games);
    yield* unwelcome(world, games);
    for (const { id, seeks } of contents.items.filter(({ pk }) => pk.startsWith('SP#')).map(poolFrom)) {
      if (seeks.length > 0) yield violation('pending', `The pool ${id} still holds ${seeks.length} seeks`);
    }
  },
  figures: (world, contents) => ({
    seeks: soughtIn(world).length,
    'seeks met': seekGames(contents).filter(({ match }) => playersOf(match).length === 2).length,
  }),
};
