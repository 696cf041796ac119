import { type Command, Option } from 'commander';
import { logToConsole } from '../../functions/platform/log.ts';
import { parseLexicons } from '../../infra/lexicon-flags.ts';
import type { LocalOptions } from '../../infra/local/index.ts';
import { repeatable, wholeNumber } from './flags.ts';

interface Flags extends Omit<LocalOptions, 'lexicons' | 'games' | 'origins' | 'oidc'> {
  readonly oidcIssuer?: string;
  readonly oidcClientId?: string;
  readonly lexicon?: string[];
  readonly game?: string[];
  readonly origin?: string[];
  readonly quiet?: boolean;
}

const port = wholeNumber(0, 65_535);

export function loadLocalHost(): Promise<typeof import('../../infra/local/index.ts')> {
  // On Node 20 the AWS SDK warns at each start that a later release of it will need Node 22.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  return import('../../infra/local/index.ts');
}

const providerIn = ({ oidcIssuer: issuer = '', oidcClientId: clientId = '' }: Flags): LocalOptions['oidc'] =>
  issuer || clientId ? { issuer, clientId } : undefined;

async function serve({ lexicon = [], game: games, origin: origins, quiet, ...flags }: Flags): Promise<void> {
  const { startLocal } = await loadLocalHost();
  const log: LocalOptions['log'] = (level, fields) => {
    if (typeof fields.message === 'string') console.log(fields.message);
    else if (!quiet || level === 'error') logToConsole(level, fields);
  };
  const host = await startLocal({
    ...flags,
    lexicons: parseLexicons(lexicon),
    games,
    origins,
    oidc: providerIn(flags),
    log,
  });
  console.log(`yourmove is serving at ${host.url}, with its games in ${flags.dynamodb ?? flags.data}`);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => host.close().then(() => process.exit(0)));
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('Run the whole backend on this machine, on 127.0.0.1')
    .option('--port <n>', 'where to listen; 0 for any free port', port, 3000)
    .option('--data <dir>', 'where to keep games', '.yourmove')
    .option('--admin-key <key>', "your application's key")
    .addOption(
      new Option('--signup <who>', 'closed: only the admin key creates players; oidc: so does signing in').choices([
        'open',
        'closed',
        'oidc',
      ]),
    )
    .option('--oidc-issuer <url>', 'let players sign in through this OpenID Connect provider')
    .option('--oidc-client-id <id>', "this application's id at that provider")
    .addOption(
      new Option('--heavy-tools <who>', 'who may use replays, analyses and word lists').choices(['open', 'admin']),
    )
    .option('--requests-per-minute <n>', "limit each player's requests", wholeNumber(1, 1_000_000))
    .option(
      '--lexicon <name[:tiles[:encoding]]=file>',
      'add a word list, or "fr" or "es" by name alone; name:add=file and name:remove=file amend any list; repeatable',
      repeatable,
    )
    .option('--game <file>', 'add a game of your own; repeatable', repeatable)
    .option('--origin <url>', 'let pages from this origin call the API; repeatable', repeatable)
    .option('--dynamodb-port <n>', 'where the embedded store listens (default: any free port)', port)
    .addOption(new Option('--dynamodb <url>', 'use another DynamoDB-protocol store').conflicts('dynamodbPort'))
    .option('--allow-private-webhooks', 'let webhooks go to http, loopback and private addresses')
    .option('--stream-delay <ms>', 'hold back what follows a change, as AWS does', wholeNumber(0, 600_000))
    .option('--quiet', 'log only errors')
    .action(serve);
}
