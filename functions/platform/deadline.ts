import { NodeHttpHandler } from '@smithy/node-http-handler';
import pLimit from 'p-limit';

/** The SDK tries three times, which still ends well within the gateway's 30 seconds. */
const DEADLINE_MS = 3000;
/** Well under the SDK's pool of 50, so no call waits for a socket. A small function also pays for each TLS handshake. */
const CALLS_AT_ONCE = 16;

/** The SDK retries an error of this name. */
export const timeoutError = (message: string): Error => Object.assign(new Error(message), { name: 'TimeoutError' });

/**
 * Sends the AWS SDK's calls, each with one deadline from its start to the last byte of its reply. The SDK's own timeouts
 * would count the wait behind other calls, and would not cover the reply's body.
 */
export function requestHandler(): Pick<NodeHttpHandler, 'handle'> {
  const http = new NodeHttpHandler();
  const limit = pLimit(CALLS_AT_ONCE);

  const send: NodeHttpHandler['handle'] = async (request) => {
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), DEADLINE_MS);
    try {
      const { response } = await http.handle(request, { abortSignal: deadline.signal });
      const chunks: Buffer[] = [];
      await new Promise((resolve, reject) => {
        response.body.on('data', (chunk: Buffer) => chunks.push(chunk));
        response.body.on('end', resolve).on('error', reject);
      });
      response.body = Buffer.concat(chunks);
      return { response };
    } catch (cause) {
      throw deadline.signal.aborted ? timeoutError(`AWS gave no answer in ${DEADLINE_MS} ms`) : cause;
    } finally {
      clearTimeout(timer);
    }
  };
  return { handle: (request) => limit(send, request) };
}

/** Whether a promise is still unsettled after this long. */
export function outlasts(promise: Promise<unknown>, milliseconds: number): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds, true);
    promise.finally(() => {
      clearTimeout(timer);
      resolve(false);
    });
  });
}
