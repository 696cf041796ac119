import { FEATURES } from '../features/index.ts';
import type { Runtime } from '../platform/runtime.ts';
import { type StreamHandler, serveStream } from '../platform/work/stream.ts';

export const createHandler = (runtime: Runtime, features = FEATURES): StreamHandler =>
  serveStream({ ...runtime, features });
