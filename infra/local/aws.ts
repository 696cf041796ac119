import type { Runtime } from '../../functions/platform/runtime.ts';

/** One request that an AWS client would have sent. */
export interface AwsCall {
  /** As IAM names it, such as `dynamodb:PutItem`. */
  readonly action: string;
  readonly path: string;
  readonly body: string;
}

export interface AwsAnswer {
  readonly status: number;
  readonly body: string;
  readonly headers?: Record<string, string>;
}

/** Whatever stands in for AWS. The real SDK clients talk to it, so their retries and parsing are the real ones. */
export type Aws = (call: AwsCall) => Promise<AwsAnswer>;

export const REGION = 'us-east-1';
export const ACCOUNT = '000000000000';

export const RESOURCES = {
  TABLE_NAME: 'yourmove',
  JOB_QUEUE_URL: `http://127.0.0.1/${ACCOUNT}/jobs`,
  DELIVERY_QUEUE_URL: `http://127.0.0.1/${ACCOUNT}/deliveries`,
  SOCKET_CALLBACK_URL: 'http://127.0.0.1/events',
  ADMIN_KEY_SECRET: 'admin-key',
};

const SERVICES: Record<string, string> = {
  DynamoDB_20120810: 'dynamodb',
  AmazonSQS: 'sqs',
  secretsmanager: 'secretsmanager',
};

export function actionOf(target: string | undefined): string {
  if (target === undefined) return 'execute-api:ManageConnections';
  const [service = '', operation] = target.split('.');
  return `${SERVICES[service]}:${operation}`;
}

export const answer = (body: unknown): AwsAnswer => ({ status: 200, body: JSON.stringify(body) });

export const failure = (status: number, type: string, message: string): AwsAnswer => ({
  status,
  body: JSON.stringify({ __type: type, message }),
  headers: { 'x-amzn-errortype': type },
});

interface SdkRequest {
  readonly path: string;
  readonly headers: Record<string, string>;
  readonly body?: string | Uint8Array;
}

/** A client configuration under which nothing is looked up or sent outside this process. */
export function clientConfig(aws: Aws): Runtime['aws'] {
  const handle = async ({ path, headers, body = '' }: SdkRequest) => {
    const text = typeof body === 'string' ? body : new TextDecoder().decode(body);
    const reply = await aws({ action: actionOf(headers['x-amz-target']), path, body: text });
    return { response: { statusCode: reply.status, headers: reply.headers ?? {}, body: Buffer.from(reply.body) } };
  };
  return {
    region: REGION,
    endpoint: 'http://127.0.0.1',
    credentials: { accessKeyId: 'local', secretAccessKey: 'local' },
    defaultsMode: 'standard',
    signer: { sign: async (request) => request },
    requestHandler: { handle },
  };
}
