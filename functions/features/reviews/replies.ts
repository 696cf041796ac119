// Only the reference loads this file. Handlers and the SDK take its types.
import * as z from 'zod/mini';
import { reviewSchema } from '../../../shared/review/schema.ts';

export const reviewStatus = z.object({ status: z.enum(['pending', 'done']) });

export const reviewReply = z.union([
  z.object({ status: z.enum(['pending', 'failed']) }),
  z.extend(reviewSchema, { status: z.literal('done') }),
]);

export type ReviewStatus = z.output<typeof reviewStatus>;
export type ReviewReply = z.output<typeof reviewReply>;
