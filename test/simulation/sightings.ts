import { presentGame } from '../../functions/features/matches/present.ts';
import { asOf } from '../../shared/match/state.ts';

/** What an event and a reply both say of a game. */
const outlineOf = ({ status, toMove, deadline, result }, updatedAt) =>
  JSON.stringify([updatedAt, status, toMove, deadline, result]);

/** The rest of a reply, but for what differs by viewer. */
const detailOf = ({ moveCount, offers, state: { racks, unseen, players, ...state } }) =>
  JSON.stringify([moveCount, offers, state]);

const forked = (id, version, what) => ({ kind: 'forked', detail: `${id} version ${version} ${what}` });

/** Every version of every game that anyone was shown, by reply, socket or webhook. */
export class Sightings {
  /** The newest that was seen of each game that is not over. */
  live = new Map();
  /** The game that each player last saw end. */
  lastEnded = new Map();
  #games = new Map();
  #conflicts = [];

  note(game, { startedAt, endedAt }) {
    const { id, version } = game;
    const versions = this.#record(id, version, { outline: outlineOf(game, game.updatedAt), detail: detailOf(game) });
    versions.get(version).firstSeenAt ??= endedAt;
    const newer = [...versions].filter(([other]) => other > version);
    if (newer.some(([, { firstSeenAt }]) => firstSeenAt < startedAt)) {
      this.#conflicts.push(forked(id, version, 'was shown to a request made after a newer one had been seen'));
    }
    if (newer.length > 0) return;
    if (game.status === 'waiting' || game.status === 'active') this.live.set(id, game);
    else if (this.live.delete(id)) for (const { player } of game.seats) this.lastEnded.set(player, game);
  }

  hear({ data, timestamp }) {
    this.#record(data.gameId, data.version, { outline: outlineOf(data, timestamp) });
  }

  /** Each version seen must be a stage of the stored log, and a later version never an earlier stage. */
  *compare(matches) {
    yield* this.#conflicts;
    for (const [id, versions] of this.#games) {
      const current = matches.find(({ match }) => match.id === id);
      let length = 0;
      for (const [version, seen] of [...versions].sort(([one], [other]) => one - other)) {
        while (current && length <= current.match.log.length && !isStage(seen, asOf(current, length))) length++;
        if (current && length <= current.match.log.length) continue;
        yield forked(id, version, `is not in the stored history: ${seen.outline}`);
        break;
      }
    }
  }

  #record(id, version, facts) {
    if (!this.#games.has(id)) this.#games.set(id, new Map());
    const versions = this.#games.get(id);
    const known = { ...facts, ...versions.get(version) };
    if (Object.keys(facts).some((name) => facts[name] !== known[name])) {
      this.#conflicts.push(forked(id, version, 'was seen in two forms'));
    }
    return versions.set(version, known);
  }
}

function isStage({ outline, detail }, current) {
  const game = presentGame(current, undefined);
  return outline === outlineOf(game, game.updatedAt) && (detail === undefined || detail === detailOf(game));
}
