import { faultsInTournaments, tournamentsIn } from '../support/tournaments.ts';
import { APPLICATION, read } from './network.ts';

const FIELD = 4;
const SYSTEMS = [{ system: 'swiss', rounds: 3 }, { system: 'round-robin' }];

const pairingOf = ({ games, bye }) => JSON.stringify([games.map(({ game, players }) => [game, players]), bye]);

/** The one that is being run, as last seen, every entry that was accepted, and every pairing that anyone was shown. */
const notesIn = (world) => (world.tournaments ??= { current: null, isOpening: false, entries: [], pairings: [] });

async function seeRound(world, caller, { id }, use) {
  const round = await read(world, caller, use);
  if (round) notesIn(world).pairings.push({ id, round });
  return round;
}

async function enter(world, player, { id }) {
  if (await read(world, player, (client) => client.enterTournament(id))) notesIn(world).entries.push([id, player.id]);
}

/** From two windows at once. */
async function pair(world, tournament, number) {
  const { scheduler } = world;
  const click = () =>
    seeRound(world, tournament.organiser, tournament, (client) => client.pairRound(tournament, number));
  const other = scheduler.spawn(click);
  await click();
  await scheduler.join(other);
}

async function organise(world, player) {
  const { chance, scheduler } = world;
  const notes = notesIn(world);
  const terms = { name: 'Open', kind: 'chess', clock: { perMoveSeconds: 4 }, ...chance.among(SYSTEMS) };
  const direction = chance.among([{}, { rated: true, director: player.id }]);
  const body = {
    ...terms,
    ...direction,
    advance: chance.weighted([
      [2, 'auto'],
      [1, 'manual'],
    ]),
  };
  notes.isOpening = true;
  const created = await read(world, body.rated ? APPLICATION : player, (client) => client.createTournament(body));
  if (created) {
    const field = world.members.slice(-FIELD - chance.below(2));
    await scheduler.join(Promise.all(field.map((member) => scheduler.spawn(() => enter(world, member, created)))));
    notes.current = { ...created, organiser: player };
    await pair(world, notes.current, 1);
  }
  notes.isOpening = false;
}

/** Has the players find their games, and the director or the application move the tournament on. */
async function follow(world, player, tournament) {
  const notes = notesIn(world);
  const seen = await read(world, player, (client) => client.getTournament(tournament));
  if (!seen) return;
  if (seen.stalled || ['finished', 'cancelled'].includes(seen.status)) {
    if (notes.current === tournament) notes.current = null;
    return;
  }
  const round = await seeRound(world, player, seen, (client) => client.getRound(seen, seen.round));
  const running = round?.games.find(({ status }) => status === 'active');
  if (running) await read(world, player, (client) => client.getGame(running.game));
  else
    await pair(world, { ...tournament, organiser: seen.director ? tournament.organiser : APPLICATION }, seen.round + 1);
}

function meddle(world, player, tournament) {
  const { chance } = world;
  const bye = { player: player.id, round: 2 + chance.below(2), points: 0.5 };
  const [caller, use] = chance.weighted([
    [2, [player, (client) => client.enterTournament(tournament)]],
    [2, [player, (client) => client.withdrawEntrant(tournament)]],
    [2, [APPLICATION, (client) => client.grantBye(tournament, bye)]],
    [1, [APPLICATION, (client) => client.cancelTournament(tournament)]],
  ]);
  return read(world, caller, use);
}

/** Only a round robin forgets an entrant, who withdrew before it began. */
function* lostEntries(world, contents) {
  for (const { id, entrants } of tournamentsIn(contents).filter(({ system }) => system === 'swiss')) {
    for (const [, player] of notesIn(world).entries.filter(([entered]) => entered === id)) {
      if (!entrants.some((each) => each.player === player))
        yield { kind: 'lost', detail: `${player}'s entry in ${id}` };
    }
  }
}

async function repairings(world) {
  const found = [];
  for (const { id, round } of notesIn(world).pairings) {
    if (pairingOf(round) === pairingOf(await world.rig.admin.getRound(id, round.round))) continue;
    found.push({ kind: 'doubled', detail: `Round ${round.round} of ${id} was paired in two ways` });
  }
  return found;
}

/** The club runs one small tournament at a time, on a clock short enough that its rounds end. */
export const tournaments = {
  habits(world, player) {
    const { current, isOpening } = notesIn(world);
    if (!current) return [[isOpening || world.members.length < FIELD ? 0 : 10, () => organise(world, player)]];
    return [
      [5, () => follow(world, player, current)],
      [2, () => meddle(world, player, current)],
    ];
  },
  audit: async (world, contents) => [
    ...(await faultsInTournaments(contents, world.rig.admin)),
    ...lostEntries(world, contents),
    ...(await repairings(world)),
  ],
  figures: (_, contents) => ({
    'rounds of tournaments': tournamentsIn(contents).reduce((sum, { paired }) => sum + paired.length, 0),
  }),
};
