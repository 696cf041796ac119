// What a feature says of its routes, for the OpenAPI document. Their parameters and bodies come from the handlers.
import * as z from 'zod/mini';
import type { $ZodType } from 'zod/v4/core';
import { about, list } from './schemas.ts';

export interface Operation {
  readonly summary: string;
  /** Markdown, here and below: `code`, **bold**, [links](#Schema) and paragraphs. */
  readonly description: string;
  /** Those in the path. */
  readonly params?: Readonly<Record<string, { readonly description: string; readonly example: string }>>;
  /** The JSON that success gives, if any. */
  readonly reply?: $ZodType;
  /** By status. */
  readonly otherReplies?: Readonly<Record<number, { readonly description: string; readonly schema: $ZodType }>>;
  readonly example?: {
    readonly query?: Readonly<Record<string, string>>;
    readonly body?: object;
    readonly file?: string;
    /** What stands for the bearer, if not a player's token where one is required. */
    readonly token?: string;
    readonly reply?: object;
  };
}

export interface NamedSchema {
  readonly schema: $ZodType;
  readonly description?: string;
  /** It describes what is sent, so defaults are optional and unknown fields refused. */
  readonly isInput?: boolean;
  /** The names of the narrower schemas that a value may also fit. */
  readonly forms?: readonly string[];
}

export interface Reference {
  readonly tag: string;
  readonly description: string;
  /** By the route's name. */
  readonly operations: Readonly<Record<string, Operation>>;
  /** Wherever one of these is used, the document refers to it by this name. */
  readonly schemas?: Readonly<Record<string, NamedSchema>>;
  /** Requests that we send, each with the name of its body's schema. */
  readonly webhooks?: Readonly<Record<string, { readonly summary: string; readonly schema: string }>>;
}

export const problem = z.object({
  status: z.int(),
  title: z.string(),
  code: about(z.string(), 'Stable, for programs'),
  detail: about(z.string(), 'The cause, for a person to act on'),
  square: about(z.optional(z.string()), 'The square behind a refused move'),
  words: about(z.optional(list(z.string())), 'The words that the lexicon lacks'),
  candidates: about(z.optional(list(z.string())), 'The moves that an ambiguous one could mean'),
});

export type ProblemReply = z.output<typeof problem>;
