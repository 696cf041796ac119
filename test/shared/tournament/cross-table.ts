import { readTrf } from '../../../shared/tournament/trf/reader.ts';

/** A TRF file. Each player is their rounds, such as '4 w 1, 0000 - Z', and their points are left blank. */
export function trf(header, players) {
  const lines = players.map((rounds, i) => {
    const start = `001 ${String(i + 1).padStart(4)}      Player ${i + 1}`.padEnd(89);
    return (
      start +
      rounds
        .split(', ')
        .map((round) => round.padStart(10))
        .join('')
    );
  });
  return `${[...header, ...lines].join('\n')}\n`;
}

export function accepted(verdict) {
  if (!verdict.ok) throw new Error(verdict.detail);
  return verdict.value;
}

export const crossTable = (players, header = []) => accepted(readTrf(trf(header, players)));

/** Five players after one round of three. The next is 2–1 and 5–4, and 3 has the bye. */
export const AFTER_ONE = ['3 w 1', '4 b =', '1 b 0', '2 w =', '0000 - U'];
