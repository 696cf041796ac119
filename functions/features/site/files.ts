import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import * as z from 'zod/mini';
import { excerpt } from '../../../shared/text.ts';
import type { Context } from '../../platform/feature.ts';
import { Problem } from '../../platform/http/problem.ts';
import { content, empty, type Reply } from '../../platform/http/reply.ts';
import type { Request } from '../../platform/http/request.ts';
import { handler } from '../../platform/http/route.ts';

const TYPES: Readonly<Record<string, string>> = {
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
};

/** A link may gain parameters on its travels, so the site takes any and reads those it knows. */
export const anyQuery = z.record(z.string(), z.string());

export interface File {
  readonly type: string;
  readonly text: string;
  readonly digest: string;
  /** Made when it is first asked for. An HTTP API compresses nothing itself. */
  zipped?: Uint8Array;
}

export const fileOf = (type: string, text: string): File => ({
  type,
  text,
  digest: createHash('sha256').update(text).digest('hex').slice(0, 12),
});

const filesByPath = new Map<string, File>();

/** One of the build's files or an operator's web board, which is read when it is first wanted. */
function findFile({ assets, webBoards }: Context, name: string): File | undefined {
  for (const folder of [join(assets, 'web'), ...(webBoards ? [webBoards] : [])]) {
    const path = join(folder, name);
    if (!filesByPath.has(path) && readdirSync(folder).includes(name))
      filesByPath.set(path, fileOf(TYPES[extname(name)] ?? 'text/plain', readFileSync(path, 'utf8')));
    if (filesByPath.has(path)) return filesByPath.get(path);
  }
  return undefined;
}

function fileNamed(context: Context, name: string): File {
  const file = findFile(context, name);
  if (!file) throw new Problem('not-found', `There is no file "${excerpt(name)}"`);
  return file;
}

/** An address that changes whenever the file does, so that a browser may keep it for good. */
export const addressOf = (context: Context, name: string): string =>
  `/static/${name}?v=${fileNamed(context, name).digest}`;

export const webBoardName = (kind: string): string => `${kind}.web-board.js`;

/** By kind, for the games that have one. */
export function webBoardAddresses(context: Context): Record<string, string> {
  const kinds = [...context.games.keys()].filter((kind) => findFile(context, webBoardName(kind)));
  return Object.fromEntries(kinds.map((kind) => [kind, addressOf(context, webBoardName(kind))]));
}

export function send(file: File, request: Request<Record<string, string>>): Reply {
  const { type, text, digest } = file;
  const isPinned = request.query.v === digest;
  const takesGzip = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/.test(request.headers['accept-encoding'] ?? '');
  const headers = {
    etag: `"${digest}${takesGzip ? '-gzip' : ''}"`,
    'cache-control': isPinned ? 'public, max-age=31536000, immutable' : 'no-cache',
    vary: 'accept-encoding',
  };
  if (request.headers['if-none-match']?.includes(headers.etag)) return empty(304, headers);
  if (!takesGzip) return content(type, text, { headers });
  file.zipped ??= gzipSync(text);
  return content(`${type}; charset=utf-8`, file.zipped, { headers: { ...headers, 'content-encoding': 'gzip' } });
}

export const staticFile = handler({ query: anyQuery }, (request, context: Context) =>
  send(fileNamed(context, request.param('name')), request),
);
