import { answer } from '../../infra/local/aws.ts';
import { garbled, ofNewerFormat } from '../support/items.ts';
import { SECOND } from '../support/rig.ts';

const LONGEST_DAMAGE_MS = 30 * SECOND;

/**
 * Makes a match or a player unreadable for a while, as a rollback or a hand in the table would. Only what is read is
 * spoiled, so that mending an item cannot undo a write.
 */
export function damageBy({ rig, scheduler, faults, chance, members, sightings }) {
  const damaged = new Map();

  function spoil(item) {
    const { until = 0, change } = damaged.get(item?.pk.S) ?? {};
    return rig.now < until && item.sk.S === '-' ? { ...item, ...change(item) } : item;
  }

  return {
    hasHad: (pk) => damaged.has(pk),

    async strikeWhile(isOpen) {
      while (isOpen()) {
        await scheduler.sleep(SECOND);
        const keys = [...members.map(({ id }) => `P#${id}`), ...[...sightings.live.keys()].map((id) => `M#${id}`)];
        if (keys.length === 0 || !faults.strikes('store: item unreadable')) continue;
        const change = chance.among([garbled, ofNewerFormat]);
        damaged.set(chance.among(keys), { until: rig.now + chance.below(LONGEST_DAMAGE_MS), change });
      }
    },

    inRecord: (record) => ({ ...record, dynamodb: { ...record.dynamodb, NewImage: spoil(record.dynamodb.NewImage) } }),

    async inReads(call, next) {
      const reply = await next(call);
      if (call.action !== 'dynamodb:BatchGetItem' || reply.status !== 200) return reply;
      const { Responses, ...rest } = JSON.parse(reply.body);
      const spoiled = Object.entries(Responses).map(([table, items]) => [table, items.map(spoil)]);
      return answer({ ...rest, Responses: Object.fromEntries(spoiled) });
    },
  };
}
