import { startHost } from './host.ts';
import type { LocalHost, LocalOptions } from './options.ts';

export { bundledLexicons } from '../package.ts';
export type { LocalHost, LocalOptions } from './options.ts';

/** Runs the real handlers on this machine, on 127.0.0.1, over a real DynamoDB-protocol store. */
export const startLocal = (options: LocalOptions = {}): Promise<LocalHost> => startHost(options);
