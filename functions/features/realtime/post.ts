import { ApiGatewayManagementApiClient, PostToConnectionCommand } from '@aws-sdk/client-apigatewaymanagementapi';
import { describeError, type Metric } from '../../platform/log.ts';
import { type Runtime, setting } from '../../platform/runtime.ts';

const clients = new WeakMap<Runtime['aws'], ApiGatewayManagementApiClient>();

export async function post(runtime: Runtime, ConnectionId: string, Data: string): Promise<'sent' | 'gone' | 'failed'> {
  const { aws } = runtime;
  const client =
    clients.get(aws) ??
    new ApiGatewayManagementApiClient({ ...aws, endpoint: setting(runtime, 'SOCKET_CALLBACK_URL') });
  clients.set(aws, client);
  try {
    await client.send(new PostToConnectionCommand({ ConnectionId, Data }));
    return 'sent';
  } catch (error) {
    if ((error as Error).name === 'GoneException') return 'gone';
    runtime.log('error', { task: 'push', metric: 'DroppedPushes' satisfies Metric, error: describeError(error) });
    return 'failed';
  }
}
