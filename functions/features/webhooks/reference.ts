import type { Reference } from '../../platform/http/reference.ts';
import { page } from '../../platform/http/schemas.ts';
import { createdWebhook, webhook } from './schemas.ts';

export const reference = (): Reference => ({
  tag: 'Webhooks',
  description:
    "A webhook is posted an [event](#Event) for each change to its owner's games, signed per Standard Webhooks. The admin key's get every game's.",
  operations: {
    createWebhook: {
      summary: "Have your games' events posted to an address",
      description:
        'A 2xx within 15 seconds is success. A failure is retried for a day, with the same `webhook-id`, and `Retry-After` is obeyed. A webhook that has taken nothing for a day, or answers 410, is switched off.',
      example: { body: { url: 'https://club.example/events' } },
      reply: createdWebhook,
    },
    listWebhooks: {
      summary: 'List webhooks',
      description: 'Your own, each with its last error.',
      reply: page(webhook),
    },
    deleteWebhook: {
      summary: 'Delete a webhook',
      description: 'Deliveries that are waiting for it are dropped.',
      params: { id: { description: "The webhook's id", example: '$WEBHOOK' } },
    },
  },
  schemas: { Webhook: { schema: webhook } },
  webhooks: { event: { summary: 'An event, signed per Standard Webhooks', schema: 'Event' } },
});
