import { createHandler as games } from '../../functions/lambdas/games.ts';
import { createHandler as jobs } from '../../functions/lambdas/jobs.ts';
import { createHandler as socket } from '../../functions/lambdas/socket.ts';
import { createHandler as stream } from '../../functions/lambdas/stream.ts';
import { createHandler as tools } from '../../functions/lambdas/tools.ts';
import type { Feature, LambdaName } from '../../functions/platform/feature.ts';
import type { Runtime } from '../../functions/platform/runtime.ts';
import { settingsFor } from '../functions.ts';
import { type Aws, clientConfig, RESOURCES } from './aws.ts';
import { underRoleOf } from './services.ts';

export interface Handlers {
  readonly tools: ReturnType<typeof tools>;
  readonly games: ReturnType<typeof games>;
  readonly socket: ReturnType<typeof socket>;
  readonly stream: ReturnType<typeof stream>;
  readonly jobs: ReturnType<typeof jobs>;
}

/** The real handlers, each with only the settings and the grants that it has on AWS. */
export function createHandlers(
  common: Omit<Runtime, 'aws'> & Partial<Pick<Runtime, 'aws'>>,
  aws: Aws,
  features?: readonly Feature[],
): Handlers {
  const runtimeOf = (name: LambdaName): Runtime => ({
    ...common,
    settings: settingsFor(name, { ...RESOURCES, ...common.settings }),
    aws: { ...clientConfig(underRoleOf(name, aws)), ...common.aws },
  });
  return {
    tools: tools(runtimeOf('tools'), features),
    games: games(runtimeOf('games'), features),
    socket: socket(runtimeOf('socket')),
    stream: stream(runtimeOf('stream'), features),
    jobs: jobs(runtimeOf('jobs'), features),
  };
}
