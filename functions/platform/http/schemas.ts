// The pieces that features build their schemas from.
import * as z from 'zod/mini';
import { LIMITS } from '../../../shared/limits.ts';

/** A schema with its line in the reference. */
export const about = <Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema =>
  schema.check(z.describe(description));

export const between = (least: number, most: number) => z.int().check(z.gte(least), z.lte(most));

export const text = (longest: number) => z.string().check(z.minLength(1), z.maxLength(longest));

export const flag = () => z.optional(z.stringbool({ truthy: ['true', '1'], falsy: ['false', '0'] }));

export const queryInt = (least: number, most: number) =>
  z.optional(z.coerce.number().check(z.int(), z.gte(least), z.lte(most)));

export const fileEncoding = () =>
  about(z.optional(z.string()), "The file's encoding, such as `windows-1251`. By default it is detected");

export const paging = () => ({
  cursor: about(z.optional(z.string()), 'The `next` of the page before'),
  limit: about(queryInt(1, LIMITS.itemsPerPage), 'The most items to give. Default: 100'),
});

export const list = <Item extends z.ZodMiniType>(item: Item) => z.readonly(z.array(item));

export const page = <Item extends z.ZodMiniType>(item: Item) =>
  z.object({
    items: list(item),
    next: about(z.nullable(z.string()), 'Pass it as `cursor` for the next page. Null at the end, and only there'),
  });
