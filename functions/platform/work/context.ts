import { randomUUID } from 'node:crypto';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Context, WorkContext } from '../feature.ts';
import { Table } from '../store/table.ts';
import { enqueue } from './queue.ts';

/** Makes the table's client once, and gives a way to make each invocation's context. */
export function workContexts(context: Context): () => WorkContext {
  const table = new Table(context);
  const send: WorkContext['enqueue'] = (job, delayMs) => enqueue(context, job, delayMs);
  return () => {
    const limits = new Map<string, LimitFunction>();
    const limit: WorkContext['limit'] = (key, atOnce, task) => {
      const limited = limits.get(key) ?? pLimit(atOnce);
      limits.set(key, limited);
      return limited(task);
    };
    return { ...context, table, enqueue: send, limit, invocation: randomUUID() };
  };
}
