import * as z from 'zod/mini';
import { about, paging, text } from '../../platform/http/schemas.ts';

export const webhooksQuery = z.strictObject(paging());

export const newWebhook = z.strictObject({ url: about(text(500), 'A public HTTPS address') });

export const webhook = z.object({
  id: z.string(),
  url: z.string(),
  createdAt: z.iso.datetime(),
  status: about(
    z.enum(['active', 'failing', 'disabled']),
    'To switch a disabled one on again, delete it and add it anew',
  ),
  lastError: z.nullable(z.string()),
});

export const createdWebhook = z.extend(webhook, {
  secret: about(z.string(), 'Verifies its deliveries. It is shown only this once'),
});

export type WebhookReply = z.output<typeof webhook>;
export type CreatedWebhook = z.output<typeof createdWebhook>;
