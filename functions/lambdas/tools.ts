import { FEATURES } from '../features/index.ts';
import { heavyToolsGuard } from '../platform/auth/admin-key.ts';
import { type HttpHandler, serve } from '../platform/http/serve.ts';
import type { Runtime } from '../platform/runtime.ts';

export const createHandler = (runtime: Runtime, features = FEATURES): HttpHandler =>
  serve(
    { ...runtime, features },
    features.map(({ toolRoutes }) => toolRoutes),
    heavyToolsGuard(runtime),
  );
