import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { Client } from '../../../client/sdk/index.ts';
import { type LocalHost, type LocalOptions, startLocal } from '../../../infra/local/index.ts';

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };
export const ME = { player: 'me' };

const PATIENCE_MS = 30_000;
const FLAGS = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'];
/** Chromium logs every 4xx as an error, and a refused move is one. */
const REFUSED_MOVE = /status of 422 .*\/moves\b/;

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
}

export interface Site {
  api(token?: string): Client;
  signUp(name: string): Promise<Member>;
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

  beforeAll(async () => {
    [host, browser] = await Promise.all([
      startLocal(options),
      chromium.launch({ executablePath: findChromium(), args: FLAGS }),
    ]);
  });
  afterEach(async () => {
    const seen = [...troubles];
    await Promise.all(browser.contexts().map((context) => context.close()));
    troubles.length = 0;
    expect(seen).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), host?.close()]));

  function watchOver(page: Page, expecting = REFUSED_MOVE): void {
    const checkHost = (url: string) =>
      new URL(url).host === new URL(host.url).host || troubles.push(`Asked for ${url}`);
    page.on('request', (request) => checkHost(request.url()));
    page.on('websocket', (socket) => checkHost(socket.url()));
    page.on('pageerror', (error) => troubles.push(String(error.stack)));
    page.on('console', (message) => {
      const line = `${message.text()} ${message.location().url}`;
      if (message.type() === 'error' && !expecting.test(line)) troubles.push(line);
    });
  }

  const api = (token?: string) => new Client({ url: host.url, token });
  return {
    api,
    async signUp(name) {
      const { id, token } = await api().signUp(name);
      return { id, token, api: api(token) };
    },
    async open(address, { as, device = DESKTOP, expecting } = {}) {
      const localStorage = as ? [{ name: 'yourmove.token', value: as.token }] : [];
      const storageState = { cookies: [], origins: [{ origin: host.url, localStorage }] };
      const context = await browser.newContext({ ...device, ...(as && { storageState }), baseURL: host.url });
      context.setDefaultTimeout(PATIENCE_MS);
      await context.addInitScript(() =>
        addEventListener('securitypolicyviolation', (event) => console.error(`Violated ${event.violatedDirective}`)),
      );
      const page = await context.newPage();
      watchOver(page, expecting);
      await page.goto(address);
      return page;
    },
  };
}
