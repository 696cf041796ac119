import { newId } from '../../../platform/secrets.ts';
import { StoreBusy } from '../../../platform/store/errors.ts';
import { type Item, keyOf, numberAt, readItem } from '../../../platform/store/item.ts';
import { type IndexRange, idIn, indexed, type Key, sortable } from '../../../platform/store/layout.ts';
import { atRevision, type Table } from '../../../platform/store/table.ts';
import { wakeUp } from '../../../platform/store/wake-ups.ts';
import { isPending, withTasks } from '../tasks.ts';
import type { Tournament } from '../tournament.ts';
import { TOURNAMENT } from './items.ts';

/** Each lost race is somebody else's success, and a whole field may enter at once. */
const MOST_ATTEMPTS = 400;

export const PUBLIC_TOURNAMENTS: IndexRange = { index: 'ix1', partition: 'public-tournaments', descending: true };
export const ALL_TOURNAMENTS: IndexRange = { index: 'ix3', partition: 'tournaments', descending: true };

/** Gives undefined for nothing to do. It is asked again after each lost race, and may meet its own work. */
type Decision = (tournament: Tournament) => Tournament | undefined | Promise<Tournament | undefined>;

export const tournamentKey = (id: string): Key => keyOf(TOURNAMENT, id);

export const tournamentFrom = (item: Item): Tournament =>
  readItem(TOURNAMENT, item, () => {
    const { data, ...attributes } = item;
    const fields = JSON.parse(String(data));
    const wrong = ['entrants', 'paired', 'tasks'].find((name) => !Array.isArray(fields[name]));
    if (wrong) throw new Error(`${wrong} is not a list`);
    return { ...fields, id: idIn(item.pk), revision: numberAt(item, 'revision'), attributes };
  });

/** Tournaments are never deleted, so one that a game or a row names can be read. */
export async function readTournament(table: Table, id: string): Promise<Tournament> {
  const [item] = await table.get([tournamentKey(id)]);
  if (!item) throw new Error(`Tournament ${id} is not in the table`);
  return tournamentFrom(item);
}

/** Writes the next revision, unless somebody else has. One with work pending is always due, so the sweep finds it. */
function writeTournament(table: Table, tournament: Tournament, receipt: string): Promise<boolean> {
  const { id, revision, attributes, ...data } = tournament;
  const key = tournamentKey(id);
  const order = sortable(data.createdAt);
  const item = {
    ...attributes,
    ...key,
    format: 1,
    revision: revision + 1,
    receipt,
    data: JSON.stringify(data),
    ...wakeUp(key, isPending(tournament) ? 0 : null),
    ...indexed(ALL_TOURNAMENTS, order),
    ...indexed(PUBLIC_TOURNAMENTS, data.visibility === 'public' ? order : undefined),
  };
  return table.put(item, atRevision(revision));
}

export interface Update {
  readonly tournament: Tournament;
  readonly isWritten: boolean;
}

/** For bookkeeping. Whatever else changes a tournament goes through `changeTournament`. */
export async function writeBack(table: Table, known: Tournament, decide: Decision): Promise<Update> {
  const receipt = newId();
  let tournament = known;
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const next = await decide(tournament);
    if (!next) return { tournament, isWritten: false };
    if (await writeTournament(table, next, receipt)) {
      return { tournament: { ...next, revision: next.revision + 1 }, isWritten: true };
    }
    tournament = await readTournament(table, known.id);
    // A write can fail its condition by meeting itself, when the AWS SDK repeats one whose reply went missing.
    if (tournament.attributes.receipt === receipt) return { tournament, isWritten: true };
  }
  throw new StoreBusy('Too many changes to this tournament at once');
}

/** Writes a change together with the tasks that follow from it. */
export const changeTournament = (table: Table, known: Tournament, decide: Decision): Promise<Update> =>
  writeBack(table, known, async (before) => {
    const after = await decide(before);
    return after && withTasks(before, after);
  });
