import { failure } from '../../infra/local/aws.ts';

/** In the message of every error that a test causes, which tells it from one of the product's own. */
export const INJECTED = 'Injected fault';

export const isWrite = ({ action }) => /:(PutItem|UpdateItem|DeleteItem|SendMessage|ManageConnections)$/.test(action);

export const isMatchWrite = ({ action, body }) =>
  action === 'dynamodb:PutItem' && JSON.parse(body).Item.pk.S.startsWith('M#');

export const withInput = (call, change) => ({ ...call, body: JSON.stringify(change(JSON.parse(call.body))) });

export const throttling = () => failure(400, 'ThrottlingException', INJECTED);

export const timeout = () => Object.assign(new Error(INJECTED), { name: 'TimeoutError' });

/** The AWS SDK does not retry this, so a handler that meets it on every call has as good as stopped. */
export const crash = () => new Error(INJECTED);

/** Has the AWS SDK make its three attempts without pausing, and leave unsigned what nobody will check. */
export function hastyAws(onRetry = () => {}) {
  const token = (retries) => ({ getRetryCount: () => retries, getRetryDelay: () => 0 });
  const retryStrategy = {
    acquireInitialRetryToken: async () => token(0),
    async refreshRetryTokenForRetry(last, { errorType }) {
      if (last.getRetryCount() === 2 || !['TRANSIENT', 'THROTTLING'].includes(errorType)) throw new Error('No retry');
      onRetry();
      return token(last.getRetryCount() + 1);
    },
    recordSuccess() {},
  };
  return { retryStrategy, signer: { sign: async (request) => request }, cacheMiddleware: true };
}
