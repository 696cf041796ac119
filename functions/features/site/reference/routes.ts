import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '../../../platform/feature.ts';
import { openApiDocument } from '../../../platform/http/openapi.ts';
import { handler } from '../../../platform/http/route.ts';
import { anyQuery, type File, fileOf, send } from '../files.ts';
import { type Page, pageHandler } from '../layout.ts';
import { pageFor } from './page.ts';

const references = new WeakMap<Context, { file: File; page: Page }>();

/** It is made here and not by the build, since it has the operator's own games. */
async function referenceOf(context: Context): Promise<{ file: File; page: Page }> {
  let reference = references.get(context);
  if (reference) return reference;
  const version = readFileSync(join(context.assets, 'version'), 'utf8');
  const text = JSON.stringify(await openApiDocument(context, version));
  reference = { file: fileOf('application/json', text), page: pageFor(JSON.parse(text)) };
  references.set(context, reference);
  return reference;
}

export const openApi = handler({ query: anyQuery }, async (request, context: Context) =>
  send((await referenceOf(context)).file, request),
);

export const referencePage = pageHandler(async (_, context) => (await referenceOf(context)).page);
