import { expect, test } from 'vitest';
import { packMatch } from '../../functions/features/matches/store/format.ts';
import { matchFrom } from '../../functions/features/matches/store/matches.ts';
import { unmarshall } from '../../functions/platform/store/item.ts';
import { answer, failure } from '../../infra/local/aws.ts';
import { md5 } from '../../infra/local/events.ts';
import { isMatchWrite, withInput } from '../support/aws-faults.ts';
import { ME } from '../support/rig.ts';
import { simulate } from './simulate.ts';

const MOST_SEEDS = 8;

const itemIn = (call) => JSON.parse(call.body).Item;
const matchIn = (call) => matchFrom(unmarshall(itemIn(call))).match;
const isMove = (call) => isMatchWrite(call) && matchIn(call).log.at(-1)?.type === 'move';
const withItem = (call, changes) => withInput(call, (input) => ({ ...input, Item: { ...input.Item, ...changes } }));
const replacing = (call, text, other) => ({ ...call, body: call.body.replace(text, other) });
const unconditional = (call) => withInput(call, ({ TableName, Item }) => ({ TableName, Item }));

/** A bug that strikes every third time that it can. */
function sometimes(fits, misbehave) {
  let occasions = 0;
  return (call, next) => (fits(call) && occasions++ % 3 === 0 ? misbehave(call, next) : next(call));
}

/** Writes, but not the note that would let the writer recognise its own work, and then reports a lost race. */
const unwittingly = (withoutNote) => async (call, next) => {
  await next(withItem(call, { data: withoutNote(call) }));
  return failure(400, 'ConditionalCheckFailedException', 'The conditional request failed');
};

const withoutReceipts = (call) => ({
  B: Buffer.from(packMatch({ ...matchIn(call), receipts: [] })).toString('base64'),
});
const withoutCounted = (call) => ({ S: JSON.stringify({ ...JSON.parse(itemIn(call).data.S), counted: {} }) });
const countsAGame = ({ action, body }) => action === 'dynamodb:PutItem' && /counted\\":\{\\"/.test(body);

const queuesAnEnding = ({ action, body }) => action === 'sqs:SendMessage' && body.includes('game.finished');
const acknowledge = ({ body }) => answer({ MD5OfMessageBody: md5(JSON.parse(body).MessageBody) });

const solo = (kind, terms) => () => ({ kind, seats: [ME, ME], ...terms });
const rated = (chance, rivals) => ({ kind: 'crossword', seats: [ME, { player: chance.among(rivals) }], rated: true });

const BUGS = [
  {
    name: 'a move that is acknowledged but not written',
    finding: /^lost: .* move /,
    propose: solo('chess'),
    bug: sometimes(isMove, async () => answer({})),
  },
  {
    name: 'a pass that is played again, for want of its receipt',
    finding: /^doubled: .* move -/,
    propose: solo('crossword'),
    bug: sometimes(isMove, unwittingly(withoutReceipts)),
  },
  {
    name: 'a move that is written and then refused',
    finding: /^refused: .* move /,
    propose: solo('chess'),
    bug: sometimes(isMove, unwittingly(withoutReceipts)),
  },
  {
    name: 'a write with no condition, which forks the history',
    finding: /^forked: /,
    propose: solo('chess'),
    bug: (call, next) => next(isMove(call) ? unconditional(call) : call),
  },
  {
    name: 'a rating that is counted twice',
    finding: /^misrated: /,
    propose: rated,
    bug: sometimes(countsAGame, unwittingly(withoutCounted)),
  },
  {
    name: 'a timeout that is never written, for want of a wake-up',
    finding: /^pending: .* is past its deadline/,
    propose: solo('chess', { clock: { perMoveSeconds: 120 } }),
    bug: (call, next) => next(call.action === 'dynamodb:Query' ? call : replacing(call, '"wake', '"doze')),
  },
  {
    name: 'a list row that is never written',
    finding: /^mislisted: /,
    propose: solo('chess'),
    bug: (call, next) => (JSON.parse(call.body).Key?.sk.S.startsWith('G#') ? answer({}) : next(call)),
  },
  {
    name: 'an ending that is never announced',
    finding: /^unannounced: /,
    propose: solo('chess', { clock: { perMoveSeconds: 5 } }),
    bug: (call, next) => (queuesAnEnding(call) ? acknowledge(call) : next(call)),
  },
];

test.each(BUGS)('the simulation catches $name', async ({ finding, propose, bug }) => {
  const findings = [];
  for (let seed = 1; seed <= MOST_SEEDS && !findings.some((line) => finding.test(line)); seed++) {
    const { violations } = await simulate({ seed, operations: 80, players: 3, propose, bug });
    findings.push(...violations.map(({ kind, detail }) => `${kind}: ${detail}`));
  }
  expect(findings).toContainEqual(expect.stringMatching(finding));
});
