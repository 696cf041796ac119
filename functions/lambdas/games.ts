import { FEATURES } from '../features/index.ts';
import { adminKeyCheck } from '../platform/auth/admin-key.ts';
import { rateLimiter } from '../platform/auth/rate-limit.ts';
import type { ApiContext } from '../platform/feature.ts';
import { type HttpHandler, serve } from '../platform/http/serve.ts';
import type { Runtime } from '../platform/runtime.ts';
import { Table } from '../platform/store/table.ts';

export function createHandler(runtime: Runtime, features = FEATURES): HttpHandler {
  const access = { isAdminKey: adminKeyCheck(runtime), admit: rateLimiter(runtime) };
  const context: ApiContext = { ...runtime, ...access, features, table: new Table(runtime) };
  return serve(
    context,
    features.map(({ routes }) => routes),
  );
}
