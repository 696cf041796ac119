import { FEATURES } from '../../functions/features/index.ts';
import { allRoutes } from '../../functions/platform/http/serve.ts';
import { loadAll } from '../../functions/platform/loader.ts';

export const ROUTES = allRoutes(FEATURES);

export const API_ROUTES = Object.fromEntries(Object.entries(ROUTES).filter(([, { path }]) => path.startsWith('/v1/')));

const references = (await loadAll(FEATURES.map(({ reference }) => reference))).map((make) => make([]));

/** What the reference says of each route, by its name. */
export const OPERATIONS = Object.assign({}, ...references.map(({ operations }) => operations));
