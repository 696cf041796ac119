import { expect } from 'vitest';
import { readTable, workPending } from '../../../support/invariants.ts';
import { refusal } from '../../../support/rig.ts';
import { faultsInTournaments, SWISS } from '../../../support/tournaments.ts';

export const ROUND_ROBIN = { system: 'round-robin', rounds: undefined };

/** A tournament with its director and its entrants, who are named so that `players[0]` gets number 1. */
export async function fieldOf(rig, count, terms = {}) {
  const director = await rig.signUp('Director');
  const tournament = await director.createTournament({ ...SWISS, ...terms });
  const players = [];
  for (let number = 1; number <= count; number++) {
    players.push(await rig.signUp(`Entrant ${String(number).padStart(2, '0')}`));
    await players.at(-1).enterTournament(tournament);
  }
  const numberOf = (player) => players.findIndex(({ id }) => id === player) + 1;

  return {
    id: tournament.id,
    director,
    players,
    read: () => rig.api.getTournament(tournament),
    round: (number) => rig.api.getRound(tournament, number),
    /** A round's boards, such as `1-3 4-2`, by the players' places in `players`. */
    boards: ({ games }) => games.map((board) => board.players.map(numberOf).join('-')).join(' '),
    /** One field of the standings, in the order of `players`. */
    async column(name) {
      const rows = await rig.api.standings(tournament, { crossTable: true }).all();
      return players.map(({ id }) => rows.find(({ player }) => player === id)?.[name]);
    },
    /** Pairs a round, and lets its games appear. */
    async start(number) {
      const round = await director.pairRound(tournament, number);
      await rig.settle();
      return round;
    },
    /** The later of each two players resigns. Nothing is followed up. */
    async resign({ games }) {
      for (const { game, players: seated } of games.filter((board) => board.game)) {
        await players[Math.max(...seated.map(numberOf)) - 1].act(game, 'resign');
      }
    },
    async play(number) {
      const round = await this.start(number);
      await this.resign(round);
      await rig.settle();
      return round;
    },
  };
}

export async function expectRefused(promise, code, detail = /./) {
  expect(await refusal(promise)).toMatchObject({ code, message: expect.stringMatching(detail) });
}

export async function expectSound(rig) {
  const contents = await readTable(rig);
  expect([...workPending(contents, rig.now), ...(await faultsInTournaments(contents, rig.admin))]).toEqual([]);
}
