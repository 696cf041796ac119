import { randomBytes } from 'node:crypto';
import { LIMITS } from '../../../shared/limits.ts';
import { excerpt, isoTime } from '../../../shared/text.ts';
import { isPresent } from '../../platform/auth/accounts.ts';
import { callerOf } from '../../platform/auth/caller.ts';
import type { ApiContext } from '../../platform/feature.ts';
import { mapPage, pageOf } from '../../platform/http/paging.ts';
import { Problem } from '../../platform/http/problem.ts';
import { empty } from '../../platform/http/reply.ts';
import { handler } from '../../platform/http/route.ts';
import { newId } from '../../platform/secrets.ts';
import { faultInAddress } from './addresses.ts';
import { type CreatedWebhook, newWebhook, type WebhookReply, webhooksQuery } from './schemas.ts';
import { updateWebhooks, type Webhook, webhooksOf } from './webhooks.ts';

function presentWebhook({ id, url, createdAt, failure }: Webhook): WebhookReply {
  const status = failure?.disabled ? 'disabled' : failure ? 'failing' : 'active';
  return { id, url, createdAt: isoTime(createdAt), status, lastError: failure?.error ?? null };
}

export const createWebhook = handler(
  { body: newWebhook },
  async (request, context: ApiContext): Promise<CreatedWebhook> => {
    const caller = await callerOf(request, context);
    const { url } = request.body;
    const fault = faultInAddress(context, url);
    if (fault) throw new Problem('invalid-request', `url: ${fault}`);
    const secret = `whsec_${randomBytes(24).toString('base64')}`;
    const webhook = { id: newId(), url, secret, createdAt: context.now(), failure: null };
    await updateWebhooks(context.table, caller, (all, account) => {
      if (!isPresent(account) || all.some(({ id }) => id === webhook.id)) return all;
      if (all.length < LIMITS.webhooksPerPlayer) return [...all, webhook];
      throw new Problem('limit-reached', `You have ${all.length} webhooks, which is the limit. Delete one first`);
    });
    return { ...presentWebhook(webhook), secret };
  },
);

export const listWebhooks = handler({ query: webhooksQuery }, async (request, context: ApiContext) =>
  mapPage(pageOf(webhooksOf(await callerOf(request, context)), request.query), presentWebhook),
);

export const deleteWebhook = handler({}, async (request, context: ApiContext) => {
  const caller = await callerOf(request, context);
  const id = request.param('id');
  if (!webhooksOf(caller).some((hook) => hook.id === id)) {
    throw new Problem('not-found', `You have no webhook ${excerpt(id, 20)}`);
  }
  await updateWebhooks(context.table, caller, (all) => all.filter((hook) => hook.id !== id));
  return empty(204);
});
