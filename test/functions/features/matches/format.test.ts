import { expect, test } from 'vitest';
import { matchKey } from '../../../../functions/features/matches/store/matches.ts';
import { playOut, rounds, seatPlayers, tally } from '../../../shared/match/small-games.ts';
import { useRig } from '../../../support/use-rig.ts';

const rig = useRig({ games: [tally, rounds] });
const clock = { initialSeconds: 60, incrementSeconds: 0 };

test.each([
  [1, 'tally', 2, { rated: true, clock }],
  [1, 'tally', 3, { clock }],
  [2, 'tally', 3, { rated: true }],
  [2, 'tally', 2, { clock: { ...clock, overtimeSeconds: 60 } }],
  [2, 'rounds', 2, {}],
])('format %i holds %s for %i with %j, from first to last', async (format, kind, seats, terms) => {
  const [game, ...players] = await seatPlayers(rig, kind, seats, terms);
  const stored = async () => (await rig.table.get([matchKey(game.id)]))[0].format;
  expect(await stored()).toBe(format);
  await playOut(game, players, seats === 2 ? 'A:1 B:1 A:resign' : 'A:1 B:1 C:1 A:resign B:resign');
  await rig.settle();
  expect(await stored()).toBe(format);
});
