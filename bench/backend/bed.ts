import type { DynamoDBRecord } from 'aws-lambda';
import { Client, type Game, type NewGame } from '../../client/sdk/index.ts';
import { FEATURES } from '../../functions/features/index.ts';
import type { LambdaName, StoreContext } from '../../functions/platform/feature.ts';
import type { Log } from '../../functions/platform/log.ts';
import { Table } from '../../functions/platform/store/table.ts';
import { withBuiltInGames } from '../../infra/games.ts';
import { type Aws, type AwsAnswer, type AwsCall, clientConfig, RESOURCES } from '../../infra/local/aws.ts';
import { startEmbeddedStore } from '../../infra/local/embedded-store.ts';
import { type Message, queueEvent, scheduledEvent } from '../../infra/local/events.ts';
import { gateway } from '../../infra/local/gateway.ts';
import { createHandlers, type Handlers } from '../../infra/local/handlers.ts';
import { services } from '../../infra/local/services.ts';
import { ensureTables, type StoreConnection } from '../../infra/local/store.ts';
import { ASSETS, bundledLexicons } from '../../infra/package.ts';
import { seededRandom } from '../../shared/random.ts';

export const ADMIN_KEY = 'bench';

export interface Invocation {
  readonly name: LambdaName;
  readonly event: unknown;
  readonly calls: AwsCall[];
  /** From start to reply, and the part of that in which no AWS call was outstanding. */
  ms: number;
  ownMs: number;
}

export interface Player {
  readonly api: Client;
  readonly token: string;
}

/** The real handlers over a store in memory, one invocation at a time, with time in the benchmark's hands. */
export class Bed {
  now = Date.now();
  readonly invocations: Invocation[] = [];
  log: Log = () => {};
  /** Stands between the handlers and AWS. */
  meter = (call: AwsCall, aws: Aws): Promise<AwsAnswer> => aws(call);
  readonly aws: Aws;
  readonly store: Aws;
  readonly storeUrl: string;
  /** For reaching the table directly, past the handlers and the stream. */
  readonly context: StoreContext;
  readonly api: Client;
  readonly serve: ReturnType<typeof gateway>;
  readonly close: () => Promise<void>;
  readonly #handlers: Handlers;
  readonly #records: DynamoDBRecord[] = [];
  #messages: Message[] = [];
  #outstanding = 0;
  #waitingSince = 0;

  static async start(): Promise<Bed> {
    const store = await startEmbeddedStore();
    await ensureTables(store.send);
    return new Bed(store);
  }

  private constructor({ send: store, url, close }: StoreConnection) {
    const outlets = {
      record: (record: DynamoDBRecord) => void this.#records.push(record),
      message: (message: Message) => void this.#messages.push(message),
      push: () => true,
    };
    const runtime = {
      settings: { SIGNUP: 'open', SOCKET_URL: 'ws://127.0.0.1/events' },
      games: withBuiltInGames([]),
      assets: ASSETS,
      lexicons: bundledLexicons(),
      log: ((level, fields) => this.log(level, fields)) satisfies Log,
      random: seededRandom(1),
      now: () => this.now,
    };
    this.store = store;
    this.storeUrl = url;
    const direct = { ...runtime, settings: RESOURCES, aws: clientConfig(store) };
    this.context = { ...direct, features: FEATURES, table: new Table(direct) };
    this.close = close;
    this.aws = services(store, outlets, ADMIN_KEY, runtime.now);
    this.#handlers = createHandlers(runtime, (call) => this.#call(call));
    const serve = gateway({
      games: (event) => this.#invoke('games', event),
      tools: (event) => this.#invoke('tools', event),
    });
    this.serve = serve;
    this.api = new Client({
      url: 'http://127.0.0.1',
      async fetch(address, { method = 'GET', headers, body } = {}) {
        const { pathname, search } = new URL(String(address));
        const sent = {
          method,
          url: pathname + search,
          headers: headers as Record<string, string>,
          body: Buffer.from(String(body ?? '')),
        };
        const reply = await serve(sent);
        return new Response(reply.body as BodyInit, reply);
      },
    });
  }

  async signUp(): Promise<Player> {
    const { token } = await this.api.signUp('bench player');
    return { api: this.api.withToken(token), token };
  }

  async duel([host, guest]: readonly Player[], terms: Partial<NewGame> = {}): Promise<Game> {
    return guest!.api.join(
      await host!.api.createGame({ kind: 'chess', seats: [{ player: 'me' }, { open: true }], ...terms }),
    );
  }

  /** Delivers records and due messages one to an invocation, as a quiet deployment does. */
  async settle(): Promise<void> {
    for (;;) {
      const record = this.#records.shift();
      const due = this.#messages.find(({ dueAt }) => dueAt <= this.now);
      if (record) await this.#invoke('stream', { Records: [record] });
      else if (!due) return;
      else {
        this.#messages = this.#messages.filter((message) => message !== due);
        await this.#invoke('jobs', queueEvent([due]));
      }
    }
  }

  async sweep(): Promise<void> {
    await this.#invoke('jobs', scheduledEvent());
  }

  async #invoke<Name extends LambdaName>(
    name: Name,
    event: Parameters<Handlers[Name]>[0],
  ): Promise<Awaited<ReturnType<Handlers[Name]>>> {
    const invocation = { name, event, calls: [], ms: 0, ownMs: 0 };
    this.invocations.push(invocation);
    const started = performance.now();
    const reply = await this.#handlers[name](event as never);
    invocation.ms = performance.now() - started;
    invocation.ownMs += invocation.ms;
    return reply as never;
  }

  async #call(call: AwsCall): Promise<AwsAnswer> {
    const invocation = this.invocations.at(-1)!;
    invocation.calls.push(call);
    if (this.#outstanding++ === 0) this.#waitingSince = performance.now();
    const reply = await this.meter(call, this.aws);
    if (--this.#outstanding === 0) invocation.ownMs -= performance.now() - this.#waitingSince;
    return reply;
  }
}
