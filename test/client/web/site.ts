import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { Client, type Game, type NewGame } from '../../../client/sdk/index.ts';
import { type LocalHost, type LocalOptions, startLocal } from '../../../infra/local/index.ts';
import { type Network, startProxy } from './proxy.ts';

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const LANDSCAPE = { ...PHONE, viewport: { width: 640, height: 360 } };
export const DEVICES = Object.entries({ desktop: DESKTOP, phone: PHONE, 'phone on its side': LANDSCAPE });
export const ME = { player: 'me' };

const PATIENCE_MS = 30_000;
const FLAGS = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'];
/** Chromium logs every 4xx as an error, and a refused move is one. */
const REFUSED_MOVE = /status of 422 .*\/moves\b/;
/** And every request that a bad network loses. */
const LOST = /net::ERR_|WebSocket connection to/;

export interface Member {
  readonly id: string;
  readonly token: string;
  readonly api: Client;
}

interface Visit {
  readonly as?: Member;
  readonly device?: BrowserContextOptions;
  /** Another refusal that the test provokes. */
  readonly expecting?: RegExp;
  /** The line to go through, if not straight to the host. */
  readonly network?: Network;
  /** Sets the browser up before the page loads. */
  prepare?(page: Page): Promise<unknown>;
}

interface Match<Kind extends string> {
  readonly page: Page;
  readonly game: Game<Kind>;
  readonly me: Member;
  readonly rival: Member;
}

export interface Site {
  api(token?: string): Client;
  signUp(name: string): Promise<Member>;
  /** A game under way between north, who has the first seat and the page, and south. */
  match<Kind extends string>(terms: Omit<NewGame<Kind>, 'seats'>, visit?: Visit): Promise<Match<Kind>>;
  network(): Promise<Network>;
  /** Opens an address in a browser profile of its own. */
  open(address: string, visit?: Visit): Promise<Page>;
}

function findChromium(): string {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)));
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error('These tests need Chromium: put it on PATH, or name it in CHROMIUM');
  return found;
}

/** A host and a browser for one file. A test fails on any console error, policy violation or request to another host. */
export function useSite(options: LocalOptions = {}): Site {
  let host: LocalHost;
  let browser: Browser;
  const troubles: string[] = [];
  const networks: Network[] = [];

  beforeAll(async () => {
    [host, browser] = await Promise.all([
      startLocal(options),
      chromium.launch({ executablePath: findChromium(), args: FLAGS }),
    ]);
  });
  afterEach(async () => {
    const seen = [...troubles];
    await Promise.all(browser.contexts().map((context) => context.close()));
    for (const network of networks.splice(0)) network.close();
    troubles.length = 0;
    expect(seen).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), host?.close()]));

  function watchOver(page: Page, { expecting = REFUSED_MOVE, network }: Visit): void {
    const checkHost = (url: string) =>
      [host.url, options.oidc?.issuer].some((own) => own && new URL(url).host === new URL(own).host) ||
      troubles.push(`Asked for ${url}`);
    page.on('request', (request) => checkHost(request.url()));
    page.on('websocket', (socket) => checkHost(socket.url()));
    page.on('pageerror', (error) => troubles.push(String(error.stack)));
    page.on('console', (message) => {
      const line = `${message.text()} ${message.location().url}`;
      const isExpected = expecting.test(line) || (network && LOST.test(line));
      if (message.type() === 'error' && !isExpected) troubles.push(line);
    });
  }

  const api = (token?: string) => new Client({ url: host.url, token });
  const site: Site = {
    api,
    async signUp(name) {
      const { id, token } = await api().signUp(name);
      return { id, token, api: api(token) };
    },
    async match(terms, visit) {
      const [me, rival] = [await site.signUp('north'), await site.signUp('south')];
      const game = await rival.api.join(await me.api.createGame({ ...terms, seats: [ME, { player: rival.id }] }));
      const page = await site.open(`/play#/game/${game.id}`, { as: me, ...visit });
      await page.getByRole('heading', { name: 'Your move' }).waitFor();
      return { page, game, me, rival };
    },
    async network() {
      const network = await startProxy(host.url);
      networks.push(network);
      return network;
    },
    async open(address, visit = {}) {
      const { as, device = DESKTOP, network, prepare } = visit;
      const proxy = network && { server: network.url, bypass: '<-loopback>' };
      const localStorage = as ? [{ name: 'yourmove.token', value: as.token }] : [];
      const storageState = { cookies: [], origins: [{ origin: host.url, localStorage }] };
      const context = await browser.newContext({ ...device, ...(as && { storageState }), proxy, baseURL: host.url });
      context.setDefaultTimeout(PATIENCE_MS);
      await context.addInitScript(() =>
        addEventListener('securitypolicyviolation', (event) => console.error(`Violated ${event.violatedDirective}`)),
      );
      context.on('page', (page) => watchOver(page, visit));
      const page = await context.newPage();
      await prepare?.(page);
      await page.goto(address);
      return page;
    },
  };
  return site;
}
