import { COORDINATE } from '../notation/placement.ts';

export type RecordedMove =
  | { readonly type: 'place'; readonly coordinate: string; readonly word: string }
  | { readonly type: 'exchange' | 'went-out' | 'rack-penalty'; readonly tiles: string }
  | { readonly type: 'pass' | 'withdraw' | 'challenge-bonus' | 'time-penalty' };

export interface ScoredEvent {
  /** As written: it may be empty, or hold only some of the tiles. */
  readonly rack: string;
  readonly move: RecordedMove;
  readonly points: number;
  readonly total: number | undefined;
}

const MOST_FIELDS = 12;
const MINUS = '[-‐-―−]';
const DASHES = /[‐-―−]/g;
const POINTS = /^(\+-|[+-])?\d{1,10}$/;
/** Quackle writes a tile of several letters as |CH|. */
const BARRED_TILE = /\|([^|\s]+)\|/g;
const WHOLE_COORDINATE = new RegExp(`^(${COORDINATE.source})$`);

const SIGN = '[-+‐-―−]';
const SQUARE = `(?:${COORDINATE.source})`;
/** It begins as a placement does, or as any other move, or has signed points. */
const MEANT_AS_MOVE = new RegExp(
  `^(\\S+ )?${SQUARE} |^([^ a-z]+ )?(${MINUS}|\\((challenge|time|[^ a-z]+)\\))|(^| )${SIGN}\\d`,
);
const POINTS_AND_TOTAL = new RegExp(`(^| )${SIGN}{1,2}\\d+ ${MINUS}?\\d+\\b`);
/** No part of it runs past a `>`, where the next attempt starts, so a line of any length is searched in linear time. */
const EVENT_ANYWHERE = new RegExp(
  `(?:^:?|>) ?([^:> ]+): ?(?:[^> ]+ )?(?:${SQUARE} |${MINUS}|\\()[^> ]* (${SIGN}\\d+)(?: (${MINUS}?\\d+))?`,
  'g',
);

export const looksLikeGcg = (text: string): boolean =>
  /^[ \t]*(#player[1-4][ \t]|>[^\n:]{1,100}:[^\n]{0,100}[ \t][+-]\d)/im.test(text);

function moveOf(fields: readonly string[], isLoss: boolean): RecordedMove | undefined {
  const last = fields.at(-1) ?? '';
  const coordinate = fields.at(-2) ?? '';
  if (WHOLE_COORDINATE.test(coordinate)) return { type: 'place', coordinate, word: last.replace(/[*#$]$/, '') };
  if (fields.length > 2) return undefined;
  if (last === '--') return { type: 'withdraw' };
  if (/^(-|-0|\(?[Pp]ass\)?)$/.test(last)) return { type: 'pass' };
  if (last.startsWith('-')) return { type: 'exchange', tiles: last.slice(1) };
  if (/^\(challenge\)$/i.test(last)) return { type: 'challenge-bonus' };
  // In capitals, TIME is four tiles.
  if (/^\([Tt]ime\)$/.test(last)) return { type: 'time-penalty' };
  const [, tiles] = /^\((.*)\)$/.exec(last) ?? [];
  return tiles === undefined ? undefined : { type: isLoss ? 'rack-penalty' : 'went-out', tiles };
}

/** Reads what follows the nick. The points are the first number with a move before it. A remark may follow. */
export function readEvent(text: string): ScoredEvent | undefined {
  const fields = text
    .replace(DASHES, '-')
    .replace(/ \+ (?=\d)/, ' +')
    .replace(BARRED_TILE, '[$1]')
    .split(' ', MOST_FIELDS);
  for (const [index, field] of fields.entries()) {
    const move = POINTS.test(field) && moveOf(fields.slice(0, index), field.includes('-'));
    if (!move) continue;
    const total = Number.parseInt(fields[index + 1] ?? '', 10);
    const points = Number(field.replace('+-', '-')) || 0;
    const rack = (index > (move.type === 'place' ? 2 : 1) && fields[0]) || '';
    return { rack, move, points, total: Number.isNaN(total) ? undefined : total };
  }
  return undefined;
}

/** Whether what follows a player's nick was meant as a move, and not as a remark of theirs. */
export const isMeantAsMove = (text: string): boolean => MEANT_AS_MOVE.test(text);

export const hasPointsAndTotal = (text: string): boolean => POINTS_AND_TOTAL.test(text);

const numberIn = (text: string | undefined): number => Number(text?.replace(DASHES, '-'));

/** Whether some part of a line is a whole event that passes the test, as when a line break is lost. */
export function holdsEvent(text: string, test: (nick: string, totalBefore: number) => boolean): boolean {
  if (text.search(EVENT_ANYWHERE) < 0) return false;
  for (const [, nick = '', points, total] of text.matchAll(EVENT_ANYWHERE)) {
    if (test(nick, numberIn(total) - numberIn(points))) return true;
  }
  return false;
}
