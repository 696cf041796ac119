// A club evening on the local host: members sign in, two meet by a seek and review their game, and all play a Swiss.
// It needs tsx and oauth2-mock-server, which a clone has: npx tsx examples/club.ts
import { OAuth2Server } from 'oauth2-mock-server';
import { Client, type GameRef } from 'yourmove/client';
import { startLocal } from 'yourmove/local';

const SCHOLARS_MATE = ['e4', 'e5', 'Bc4', 'Nc6', 'Qh5', 'Nf6', 'Qxf7#'];
const BLITZ = { kind: 'chess', clock: { initialSeconds: 180, incrementSeconds: 2 } };
// These members answer at once. For people, leave this out.
const EAGERLY = { pollMs: 100 };

// This stands in for the club's OpenID Connect provider.
const provider = new OAuth2Server();
await provider.issuer.keys.generate('RS256');
await provider.start(0, '127.0.0.1');
provider.issuer.url = `http://127.0.0.1:${provider.address().port}`;

const host = await startLocal({ signup: 'oidc', oidc: { issuer: provider.issuer.url, clientId: 'club' } });
const api = new Client({ url: host.url });

/** A real member gets the ID token by logging in at the provider. */
async function signIn(name: string): Promise<Client> {
  const idToken = await provider.issuer.buildToken({
    scopesOrTransform: (_, claims) => Object.assign(claims, { sub: name.toLowerCase(), aud: 'club', name }),
  });
  const member = api.withToken((await api.signIn(idToken)).token);
  console.log(`${(await member.getPlayer()).name} signs in`);
  return member;
}

/** Makes a member's moves until the game is over. Everyone here knows one opening. */
async function play(member: Client, game: GameRef): Promise<void> {
  for await (const { mySeats, turn, moveCount } of member.watch(game, EAGERLY)) {
    const move = SCHOLARS_MATE[moveCount];
    if (move && turn !== null && mySeats.includes(turn)) await member.move(game, move);
  }
}

async function friendlyGame(one: Client, other: Client): Promise<void> {
  console.log(`\nThe first seek is ${(await one.seek(BLITZ)).status}`);
  const game = await other.seek(BLITZ);
  const nameAt = (seat: number) => game.seats[seat]?.name;
  console.log(`The second meets it, and ${nameAt(0)} draws White against ${nameAt(1)}`);

  await one.sendMessage(game, 'Good luck');
  await other.sendMessage(game, 'You too');
  for await (const { seat, text } of one.messages(game)) console.log(`${nameAt(seat)}: ${text}`);

  await Promise.all([play(one, game), play(other, game)]);
  console.log((await one.getGame(game)).lastMove?.message);

  const { moves } = await one.reviewGame(game, EAGERLY);
  for (const { seat, move, verdict, best } of moves) {
    if (verdict) console.log(`Review of ${nameAt(seat)}'s ${move}: ${verdict}, ${best} was better`);
  }
}

async function swiss(director: Client, members: readonly Client[]): Promise<void> {
  const event = await director.createTournament({
    ...BLITZ,
    name: 'Club night',
    system: 'swiss',
    rounds: 2,
    advance: 'auto',
  });
  const entrants = new Map<string, Client>();
  for (const member of members) entrants.set((await member.enterTournament(event)).player, member);

  await director.pairRound(event, 1);
  for await (const { round, games } of director.watchRounds(event, EAGERLY)) {
    console.log(`\nRound ${round}: ${games.map(({ names }) => names.join(' v ')).join(', ')}`);
    await Promise.all(
      [...entrants].map(([id, member]) => {
        const game = games.find(({ players }) => players.includes(id))?.game;
        return game && play(member, game);
      }),
    );
  }

  console.log('\nStandings');
  for await (const { rank, name, points } of director.standings(event)) console.log(`${rank}. ${name} ${points}`);
  console.log(`\n${await director.tournamentRecord(event)}`);
}

try {
  const director = await signIn('Director');
  const [north, east] = [await signIn('North'), await signIn('East')];
  await friendlyGame(north, east);
  console.log();
  await swiss(director, [north, east, await signIn('South'), await signIn('West')]);
} finally {
  await host.close();
  await provider.stop();
}
