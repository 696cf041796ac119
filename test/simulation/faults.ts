import { answer } from '../../infra/local/aws.ts';
import { crash, isWrite, throttling, timeout, withInput } from '../support/aws-faults.ts';

/** How often each fault strikes, as a percentage of the occasions on which it can. */
const RATES = {
  'store: call stalled': 3,
  'store: throttled': 3,
  'store: timed out': 2,
  'store: reply to a write lost': 6,
  'store: write landed after its timeout': 2,
  'store: keys unprocessed': 8,
  'store: page cut short': 15,
  'store: page empty': 30,
  'store: index lagged': 50,
  'store: item unreadable': 8,
  'function: stopped dead': 1,
  'function: clock skewed': 30,
  'stream: record lost': 5,
  'stream: record repeated': 10,
  'stream: record delayed': 10,
  'stream: batch reordered': 30,
  'queue: message lost': 5,
  'queue: message repeated': 10,
  'queue: message delayed': 10,
  'http: request lost': 1,
  'http: reply lost': 4,
  'http: client gave up early': 3,
  'webhook: answered 500': 10,
  'webhook: hung up': 3,
};

const LONGEST_SKEW_MS = 2000;

/** Decides when a fault strikes, and keeps count. */
export function faultsBy(chance) {
  const faults = {
    isCalm: false,
    counts: Object.fromEntries(Object.keys(RATES).map((fault) => [fault, 0])),
    strikes(fault) {
      if (faults.isCalm || !chance.percent(RATES[fault])) return false;
      faults.counts[fault]++;
      return true;
    },
  };
  return faults;
}

/** DynamoDB reads at least one key of a batch, or else throttles the call. */
async function readBatch({ faults, chance }, call, next) {
  const [[table, request]] = Object.entries(JSON.parse(call.body).RequestItems);
  if (request.Keys.length < 2 || !faults.strikes('store: keys unprocessed')) return next(call);
  const Keys = request.Keys.splice(chance.below(2), 1 + chance.below(request.Keys.length - 1));
  const reply = await next(withInput(call, () => ({ RequestItems: { [table]: request } })));
  return answer({ ...JSON.parse(reply.body), UnprocessedKeys: { [table]: { ...request, Keys } } });
}

function query({ faults }, call, next) {
  const { ExclusiveStartKey } = JSON.parse(call.body);
  if (ExclusiveStartKey && faults.strikes('store: page empty')) {
    return answer({ Items: [], LastEvaluatedKey: ExclusiveStartKey });
  }
  return next(faults.strikes('store: page cut short') ? withInput(call, (input) => ({ ...input, Limit: 1 })) : call);
}

async function write({ faults, chance, scheduler }, call, next) {
  if (faults.strikes('store: write landed after its timeout')) {
    scheduler.spawn(() => scheduler.step(0, () => next(call)), chance.below(5000));
    throw timeout();
  }
  const reply = await next(call);
  if (reply.status === 200 && faults.strikes('store: reply to a write lost')) throw timeout();
  return reply;
}

function attempt(world, call, next) {
  const { faults, scheduler } = world;
  scheduler.current.hasCrashed ||= faults.strikes('function: stopped dead');
  if (scheduler.current.hasCrashed) throw crash();
  // A push that fails is dropped by design, and the audit could then not insist on hearing every ending.
  if (call.action === 'execute-api:ManageConnections') return next(call);
  if (faults.strikes('store: throttled')) return throttling();
  if (faults.strikes('store: timed out')) throw timeout();
  if (call.action === 'dynamodb:BatchGetItem') return readBatch(world, call, next);
  if (call.action === 'dynamodb:Query') return query(world, call, next);
  return isWrite(call) ? write(world, call, next) : next(call);
}

/** Passes on an AWS call when its turn comes, as a bad day would. */
export function unreliably(world, call, next) {
  const { faults, chance, scheduler } = world;
  const latency = chance.below(faults.strikes('store: call stalled') ? 3000 : 40);
  return scheduler.step(latency, () => attempt(world, call, next));
}

/** The time by the clock of the instance that is running, which may be ahead of the others or behind them. */
export function skewedTime({ rig, scheduler: { current }, faults, chance }) {
  current.skew ??= faults.strikes('function: clock skewed') ? chance.below(2 * LONGEST_SKEW_MS) - LONGEST_SKEW_MS : 0;
  return rig.now + current.skew;
}
