// A round's results are one item, with an attribute for each board. Games that end together then never race, and each
// pays for a few KB, whatever the size of the tournament.
import type { Result } from '../../../../shared/games/game.ts';
import { isOver, type MatchState } from '../../../../shared/match/state.ts';
import { type Item, keyOf, numberAt, readItem } from '../../../platform/store/item.ts';
import { type Key, numberIn, sortable } from '../../../platform/store/layout.ts';
import { IS_NEW, type Table } from '../../../platform/store/table.ts';
import type { Tournament } from '../tournament.ts';
import { RESULTS } from './items.ts';

/** How a game ended. */
export interface Ending {
  /** The game's milestone at which it ended so. A correction is a later one. */
  readonly milestone: number;
  /** Null if it was aborted or annulled. */
  readonly result: Result | null;
  readonly scores: readonly number[] | null;
}

export interface Results {
  /** By board. */
  readonly endings: ReadonlyMap<number, Ending>;
  /** How many games the round has, once they are being created. */
  readonly games?: number;
}

interface RoundRef {
  readonly id: string;
  readonly round: number;
}

const resultsKey = ({ id, round }: RoundRef): Key => keyOf(RESULTS, `${id}#${round}`);

/** The milestone comes first, so that a later ending sorts after an earlier one. */
const pack = ({ milestone, result, scores }: Ending): string =>
  `${sortable(milestone)}${JSON.stringify([result?.winners, result?.reason, scores])}`;

function unpack(text: string): Ending {
  const start = text.indexOf('[');
  const [winners, reason, scores] = JSON.parse(text.slice(start));
  return { milestone: numberIn(text.slice(0, start)), result: winners && { winners, reason }, scores };
}

function resultsFrom(item: Item | undefined): Results {
  if (!item) return { endings: new Map() };
  return readItem(RESULTS, item, () => {
    const boards = Object.keys(item).filter((name) => /^b\d+$/.test(name));
    const endings = new Map(boards.map((name) => [Number(name.slice(1)), unpack(String(item[name]))]));
    return { endings, games: numberAt(item, 'games') };
  });
}

export async function readResults(table: Table, round: RoundRef): Promise<Results> {
  const [item] = await table.get([resultsKey(round)]);
  return resultsFrom(item);
}

/** Those of every round paired, in one round trip. */
export async function readAllResults(table: Table, { id, paired }: Tournament): Promise<Results[]> {
  return (await table.get(paired.map((_, index) => resultsKey({ id, round: index + 1 })))).map(resultsFrom);
}

/** Comes before the round's first game, so that whichever ends last can tell that it did. */
export async function openResults(table: Table, round: RoundRef, games: number): Promise<void> {
  await table.put({ ...resultsKey(round), format: 1, games }, IS_NEW);
}

/** Notes how a game ended, if it has. A writer who is late cannot put back a result that has been corrected. */
export async function recordEnding(table: Table, current: MatchState): Promise<void> {
  const { game, match, state, result } = current;
  const { tournament: at, milestone } = match;
  if (!at || !isOver(current)) return;
  const [name, packed] = [`b${at.board}`, pack({ milestone, result, scores: game.scores?.(state) ?? null })];
  const expression = `#format <= :format AND (attribute_not_exists(#${name}) OR #${name} < :packed)`;
  await table.update(resultsKey(at), { [name]: packed }, { expression, values: { format: RESULTS.format, packed } });
}
