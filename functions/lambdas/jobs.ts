import { FEATURES } from '../features/index.ts';
import type { Runtime } from '../platform/runtime.ts';
import { type JobsHandler, serveJobs } from '../platform/work/jobs.ts';

export const createHandler = (runtime: Runtime, features = FEATURES): JobsHandler =>
  serveJobs({ ...runtime, features });
