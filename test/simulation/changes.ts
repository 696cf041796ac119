import { asOf } from '../../shared/match/state.ts';

const ALL_SEEING = { seats: [], over: true };

export const DIRECTOR = 'director';

export const creation = (tag) => `game ${tag} is created`;

/** To accept is to offer the same, and the log does not tell the two apart. */
export const change = (game, player, what) => `${game} ${player} ${what.replace(/^accept-/, 'offer-')}`;

function whatWasDone(current, { type, detail }, index) {
  if (type === 'move') {
    const step = current.steps.find(({ entry }) => entry === index) ?? asOf(current, index + 1).steps.at(-1);
    return `move ${current.game.describe(step, ALL_SEEING).move}`;
  }
  if (type === 'offer' || type === 'decline') return `${type}-${detail}`;
  if (type === 'takeback') return 'offer-takeback';
  if (type === 'abort') return { aborted: 'abort', declined: 'decline' }[detail];
  if (type === 'join') return 'join';
  return { resignation: 'resign', agreement: 'offer-draw' }[detail?.reason];
}

function rulingIn({ type, detail }) {
  if (type === 'correction' || (type === 'end' && detail.reason === 'adjudication')) return 'adjudicate';
  return type === 'abort' && detail === 'annulled' ? 'annul' : { time: 'add-time', pause: 'pause' }[type];
}

/** All that players and directors did in a match, moves taken back included. Left out is what bots, time and the rules did. */
export function changesIn(current) {
  const { id, log, seats, metadata, rematchOf, seek, tournament } = current.match;
  const changes = log.flatMap((entry, index) => {
    if (rulingIn(entry)) return [change(id, DIRECTOR, rulingIn(entry))];
    // The players of a tournament cannot abort, so this is its cancellation.
    if (tournament && entry.type === 'abort') return [];
    const { player } = seats[entry.seat];
    const what = player && whatWasDone(current, entry, index);
    return what ? [change(id, player, what)] : [];
  });
  return rematchOf || seek || tournament ? changes : [creation(metadata.tag), ...changes];
}
