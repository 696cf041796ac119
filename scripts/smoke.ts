// Checks every feature of a deployment from outside, with two players that it deletes afterwards.
import assert from 'node:assert/strict';
import { WebSocket } from 'ws';
import { Client, type GameEvent } from '../client/sdk/index.ts';
import { type Checks, type Club, eventually } from './smoke/club.ts';
import { GAMES } from './smoke/games.ts';
import { MEMBERS } from './smoke/members.ts';

const [url, pattern = ''] = process.argv.slice(2);
if (!url || !URL.canParse(url)) {
  console.error(
    'Usage: npm run smoke -- URL [PATTERN OF CHECKS]\nWhere sign-up is closed, put the admin key in YOURMOVE_ADMIN_KEY.',
  );
  process.exit(2);
}
const token = process.env.YOURMOVE_ADMIN_KEY;
const api = new Client({ url, token, WebSocket });

async function signUp(name: string): Promise<Client> {
  try {
    return api.withToken((await api.signUp(name)).token);
  } catch (error) {
    console.error(`FAIL  signing up: ${(error as Error).message}. Where sign-up is closed, set YOURMOVE_ADMIN_KEY`);
    process.exit(1);
  }
}

const [white, black] = [await signUp('smoke test 1'), await signUp('smoke test 2')];
const events: GameEvent[] = [];
const club: Club = { url, api, hasAdminKey: Boolean(token), white, black, events };
const listening = new AbortController();

const chosen = Object.entries({ ...GAMES, ...MEMBERS }).filter(([name]) => new RegExp(pattern).test(name));

const CHECKS: Checks = {
  async 'a socket opens'() {
    let isOpen = false;
    const onConnection = (open: boolean) => (isOpen = open);
    black
      .listen({ signal: listening.signal, onEvent: (event) => events.push(event), onConnection })
      .catch(console.error);
    await eventually('the socket to open', () => isOpen);
  },
  ...Object.fromEntries(chosen),
  async 'the players are deleted'() {
    listening.abort();
    for (const player of [white, black]) {
      await player.deletePlayer();
      await assert.rejects(player.getPlayer(), { status: 401 });
    }
  },
};

for (const [name, check] of Object.entries(CHECKS)) {
  try {
    const skipped = await check(club);
    console.log(skipped ? `skip  ${name}: ${skipped}` : `ok    ${name}`);
  } catch (error) {
    console.log(`FAIL  ${name}: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
