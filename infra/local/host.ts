import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import type { Server } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { lexiconsIn } from '../../functions/platform/lexicons.ts';
import { describeError, type Log, logLine } from '../../functions/platform/log.ts';
import type { Runtime } from '../../functions/platform/runtime.ts';
import { addLexicons } from '../lexicons.ts';
import { ASSETS } from '../package.ts';
import { originsOf, policySettings } from '../policy.ts';
import type { Aws } from './aws.ts';
import { startEmbeddedStore } from './embedded-store.ts';
import { scheduledEvent } from './events.ts';
import { loadGames } from './games.ts';
import { type Gateway, gateway } from './gateway.ts';
import { createHandlers } from './handlers.ts';
import type { LocalHost, LocalOptions } from './options.ts';
import { listen } from './ports.ts';
import { Queues } from './queue.ts';
import { httpServer } from './server.ts';
import { type Outlets, services } from './services.ts';
import { SOCKET_PATH, Sockets } from './sockets.ts';
import { connectToStore, ensureTables } from './store.ts';
import { StreamPump } from './stream.ts';
import { turns } from './turns.ts';

const SWEEP_MS = 60_000;

/** A test of the synthesised bundles puts them in the handlers' place. */
type CreateHandlers = typeof createHandlers;

/** Takes a step of closing down. The steps run in reverse. */
type OnClose = (step: () => unknown) => void;

const logErrors: Log = (level, fields) => {
  if (level === 'error') process.stderr.write(logLine(level, fields));
};

async function openStore({ dynamodb, data, dynamodbPort }: LocalOptions, onClose: OnClose): Promise<Aws> {
  const { url, send, close } = dynamodb ? connectToStore(dynamodb) : await startEmbeddedStore(data, dynamodbPort);
  onClose(close);
  await ensureTables(send).catch((error) => {
    throw new Error(`The store at ${url} cannot be used: ${error.message || error.code}`);
  });
  return send;
}

function temporaryFolder(name: string, onClose: OnClose): string {
  const folder = mkdtempSync(join(tmpdir(), `yourmove-${name}-`));
  onClose(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

function lexiconFolders({ lexicons = {} }: LocalOptions, log: Log, onClose: OnClose): string[] {
  const bundled = join(ASSETS, 'lexicons');
  if (Object.keys(lexicons).length === 0) return [bundled];
  const into = temporaryFolder('lexicons', onClose);
  for (const message of addLexicons(lexicons, { assets: ASSETS, into })) log('info', { message });
  return [bundled, into];
}

async function runtimeFor(options: LocalOptions, port: number, onClose: OnClose): Promise<Omit<Runtime, 'aws'>> {
  const { signup = 'open', adminKey, allowPrivateWebhooks = false, games = [], log = logErrors } = options;
  if (!adminKey && (signup === 'closed' || options.heavyTools === 'admin')) {
    throw new Error('Keeping sign-up or the heavy tools for the admin needs an admin key: give one with --admin-key');
  }
  return {
    settings: {
      ...policySettings({ ...options, signup }, 'local'),
      SOCKET_URL: `ws://127.0.0.1:${port}${SOCKET_PATH}`,
      ALLOW_PRIVATE_WEBHOOKS: String(allowPrivateWebhooks),
    },
    ...(await loadGames(games, () => temporaryFolder('web-boards', onClose))),
    assets: ASSETS,
    lexicons: lexiconsIn(lexiconFolders(options, log, onClose)),
    log,
    random: (below) => randomInt(below),
    takeTurn: turns(),
    now: Date.now,
  };
}

/** Wires the handlers to the stream, the queue, the schedule and the sockets, and picks up the work that is pending. */
async function startFunctions(
  options: LocalOptions,
  create: CreateHandlers,
  server: Server,
  port: number,
  onClose: OnClose,
): Promise<Gateway> {
  const origins = originsOf(options);
  const runtime = await runtimeFor(options, port, onClose);
  const store = await openStore(options, onClose);
  const outlets: Outlets = {
    record: (record) => stream.add(record),
    message: (message) => queue.send(message),
    push: (connection, data) => sockets.push(connection, data),
  };
  const handlers = create(runtime, services(store, outlets, options.adminKey, Date.now));
  const stream = new StreamPump(handlers.stream, options.streamDelay);
  const queue = new Queues(store, handlers.jobs);
  const sockets = new Sockets(handlers.socket, port);
  server.on('upgrade', (request, socket, head) => sockets.upgrade(request, socket, head));

  const sweep = () =>
    handlers
      .jobs(scheduledEvent())
      .catch((error) => runtime.log('error', { task: 'sweep', error: describeError(error) }));
  const schedule = setInterval(sweep, SWEEP_MS);
  onClose(async () => {
    clearInterval(schedule);
    await Promise.all([sockets.close(), queue.close()]);
    await stream.drain();
  });
  await queue.resume();
  await sweep();
  const api = gateway(handlers, origins);
  return async (request) => sockets.callback(request) ?? api(request);
}

export async function startHost(options: LocalOptions, create = createHandlers): Promise<LocalHost> {
  const steps: (() => unknown)[] = [];
  const onClose: OnClose = (step) => steps.unshift(step);
  let closing: Promise<void> | undefined;
  const close = () => {
    closing ??= steps.reduce<Promise<unknown>>((before, step) => before.then(step), Promise.resolve()).then();
    return closing;
  };

  let open = (_: Gateway) => {};
  const server = httpServer(new Promise((resolve) => (open = resolve)));
  const stopServing = () => server.close().closeAllConnections();
  try {
    const port = await listen(server, options.port ?? 0);
    open(await startFunctions(options, create, server, port, onClose));
    onClose(stopServing);
    return { url: `http://127.0.0.1:${port}`, close };
  } catch (error) {
    stopServing();
    await Promise.allSettled([close()]);
    throw error;
  }
}
