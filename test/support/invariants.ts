import { isDeepStrictEqual } from 'node:util';
import { isPending, matchFrom } from '../../functions/features/matches/store/matches.ts';
import { accountFrom, isPresent } from '../../functions/platform/auth/accounts.ts';
import { loadAll } from '../../functions/platform/loader.ts';
import { unmarshall } from '../../functions/platform/store/item.ts';
import { ask, TABLE_NAME } from '../../infra/local/store.ts';
import { BUILT_IN_GAMES } from '../../shared/games/catalog.ts';
import { botTask } from '../../shared/match/bots.ts';
import { expiryOf } from '../../shared/match/endings.ts';
import { isOpen, playersOf } from '../../shared/match/match.ts';
import { isOver, replay, toMoveOf } from '../../shared/match/state.ts';

async function scan(store, ExclusiveStartKey) {
  const { Items, LastEvaluatedKey } = await ask(store, 'Scan', { TableName: TABLE_NAME, ExclusiveStartKey });
  return [...Items.map(unmarshall), ...(LastEvaluatedKey ? await scan(store, LastEvaluatedKey) : [])];
}

/** Every match and player, read behind the API's back: a request would itself write a timeout that was overdue. */
export async function readTable(rig) {
  const items = await scan(rig.store);
  const ofType = (prefix) => items.filter(({ pk, sk }) => pk.startsWith(prefix) && sk === '-');
  const games = await loadAll(rig.games.values());
  const gameOf = (match) => games.find(({ kind }) => kind === match.kind);
  const matches = ofType('M#')
    .map(matchFrom)
    .map((stored) => ({ stored, ...replay(gameOf(stored.match), stored.match) }));
  const accounts = ofType('P#').map(accountFrom);
  const rows = items.filter(({ sk }) => sk !== '-');
  return { items, matches, rows, players: accounts.filter(({ id }) => id !== 'application') };
}

const ids = (matches) => matches.map(({ match }) => match.id).sort();
const counts = ({ hasMoved }, seat) => hasMoved[seat] && hasMoved.filter(Boolean).length > 1;
const seatOf = ({ match }, player) => match.seats.findIndex((seat) => seat.player === player.id);

function* differences(kind, subject, found, expected) {
  if (isDeepStrictEqual(found, expected)) return;
  yield { kind, detail: `${subject}: ${JSON.stringify(found)}, but should be ${JSON.stringify(expected)}` };
}

export function* workPending({ matches, players }, now) {
  const pending = (id, what) => ({ kind: 'pending', detail: `${id} ${what}` });
  const departed = players.filter((player) => !isPresent(player));
  for (const current of matches) {
    const { match, stored } = current;
    const due = expiryOf(current);
    if (isPending(stored)) yield pending(match.id, 'is not settled');
    if (botTask(current)) yield pending(match.id, 'is waiting for its bot');
    if (due !== null && due <= now) yield pending(match.id, 'is past its deadline');
    if (due !== null && (stored.wakeAt === null || stored.wakeAt > due)) yield pending(match.id, 'would oversleep');
    if (due === null && stored.wakeAt !== null) yield pending(match.id, 'has a wake-up for nothing');
    for (const [seat, { player, name }] of match.seats.entries()) {
      const isStillThere = name !== null || !(isOver(current) || current.dropped.includes(seat));
      if (isStillThere && departed.some(({ id }) => id === player)) yield pending(match.id, `still seats ${player}`);
    }
  }
  for (const { id, presence, counted } of players) {
    if (presence === 'leaving') yield pending(id, 'is only half deleted');
    if (Object.keys(counted).length > 0) yield pending(id, 'still remembers a rated game');
  }
}

/** A player's ratings are their rated games: as many, and adding up to as much. */
export function* misratings({ matches, players, rows }) {
  const rated = matches.filter(({ match, status }) => match.rated && status === 'finished');
  for (const current of rated) {
    const { id, seats, ratingChanges } = current.match;
    const unearned = seats.flatMap((_, seat) => (counts(current, seat) ? [] : [ratingChanges?.[seat]]));
    yield* differences(
      'misrated',
      `The changes of ${id} that do not count`,
      unearned,
      unearned.map(() => 0),
    );
  }
  for (const player of players.filter(isPresent)) {
    const expected = {};
    for (const current of rated.filter((each) => counts(each, seatOf(each, player)))) {
      const { kind, ratingChanges } = current.match;
      const [games, rating] = expected[kind] ?? [0, 1500];
      expected[kind] = [games + 1, rating + ratingChanges?.[seatOf(current, player)]];
    }
    const found = Object.fromEntries(
      player.ratings
        .filter(({ games, rating }) => games > 0 || Math.round(rating) !== 1500)
        .map(({ kind, games, rating }) => [kind, [games, Math.round(rating)]]),
    );
    const history = rows.filter(({ pk, sk, rating }) => pk.endsWith(player.id) && sk.startsWith('H#') && rating);
    const games = player.ratings.reduce((sum, rating) => sum + rating.games, 0);
    yield* differences('misrated', `The length of the history of ${player.id}`, history.length, games);
    yield* differences('misrated', `The games and ratings of ${player.id}`, found, expected);
  }
}

/** Every list that the API gives, against the matches and players themselves. */
export async function mislistings({ matches, players }, admin) {
  const found = [];
  async function compare(subject, list, expected) {
    const listed = (await list.all()).map(({ id }) => id).sort();
    found.push(...differences('mislisted', subject, listed, ids(expected)));
  }
  for (const player of players.filter(isPresent)) {
    const theirs = matches.filter(({ match }) => playersOf(match).includes(player.id));
    const list = (query) => admin.actAs(player.id).myGames(query);
    await compare(`The games of ${player.id}`, list({}), theirs);
    for (const status of ['waiting', 'active', 'finished', 'aborted']) {
      const expected = theirs.filter((current) => current.status === status);
      await compare(`The ${status} games of ${player.id}`, list({ status }), expected);
    }
    await compare(`The ended games of ${player.id}`, list({ over: true }), theirs.filter(isOver));
    const toMove = theirs.filter((current) =>
      toMoveOf(current).some((seat) => current.match.seats[seat].player === player.id),
    );
    await compare(`The turns of ${player.id}`, list({ turn: 'mine' }), toMove);
  }
  const isOnOffer = ({ match, status }) =>
    status === 'waiting' && match.visibility === 'public' && match.seats.some(isOpen);
  await compare('The lobby', admin.lobby(), matches.filter(isOnOffer));

  for (const kind of Object.keys(BUILT_IN_GAMES)) {
    const ratingOf = (player) => player.ratings.find((rating) => rating.kind === kind && rating.games > 0)?.rating;
    const best = players.filter((player) => isPresent(player) && !player.suspended && ratingOf(player)).map(ratingOf);
    // A page is sorted as it is shown, so only pages of one show the order of the stored rows.
    const listed = (await admin.leaderboard(kind, { limit: 1 }).all()).map(({ rating }) => rating);
    const expected = best.sort((one, other) => other - one).map(Math.round);
    found.push(...differences('mislisted', `The ${kind} leaderboard`, listed, expected));
  }
  return found;
}

/** Each of these listeners who is still here was told of each of their games' endings. */
export function* silences({ matches, players }, listeners, events) {
  const endings = events.filter(({ type }) => type === 'game.finished');
  const departed = players.filter((player) => !isPresent(player)).map(({ id }) => id);
  for (const { match } of matches.filter(isOver)) {
    for (const listener of [...playersOf(match), 'application']) {
      if (!listeners.includes(listener) || departed.includes(listener)) continue;
      if (endings.some((event) => event.listener === listener && event.data.gameId === match.id)) continue;
      yield { kind: 'unannounced', detail: `${listener} never heard that ${match.id} ended` };
    }
  }
}
