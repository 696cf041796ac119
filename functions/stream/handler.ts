import type { DynamoDBBatchResponse, DynamoDBRecord, DynamoDBStreamEvent } from 'aws-lambda';
import type { Match } from '../../shared/match/match.ts';
import { isOver } from '../../shared/match/state.ts';
import { describeError } from '../log.ts';
import type { Runtime } from '../runtime.ts';
import { isDeployed, open } from '../store/changes.ts';
import { unmarshall } from '../store/item.ts';
import { MATCH_PREFIX } from '../store/layout.ts';
import { type FiledMatch, isOwed, matchFrom, wakeTimeIn } from '../store/matches.ts';
import { type Audience, announce, audienceOf, listenersIn } from '../upkeep/announce.ts';
import { look } from '../upkeep/look.ts';
import { type Upkeep, wakeSoon, withUpkeep } from '../upkeep/queue.ts';

interface Change {
  readonly sequence: string;
  readonly filed: FiledMatch;
  readonly wakeMoved: boolean;
}

/** Our own bookkeeping leaves the version alone, so it cannot feed the stream. */
const isNews = ({ dynamodb }: DynamoDBRecord): boolean =>
  Boolean(dynamodb?.NewImage?.pk?.S?.startsWith(MATCH_PREFIX)) &&
  dynamodb?.NewImage?.version?.N !== dynamodb?.OldImage?.version?.N;

function changeIn({ dynamodb }: DynamoDBRecord): Change {
  const filed = matchFrom(unmarshall(dynamodb!.NewImage!));
  const before = wakeTimeIn(unmarshall(dynamodb!.OldImage ?? {}));
  return { sequence: dynamodb!.SequenceNumber!, filed, wakeMoved: filed.wakeAt !== before };
}

/** A look reads the match as it is now, so the last one does for all. */
function withOneLook(changes: readonly Change[]): Change[] {
  const lastOwed = changes.findLast(({ filed }) => isOwed(filed));
  return changes.filter((change) => change === lastOwed || !isOwed(change.filed));
}

async function announceChange(upkeep: Upkeep, match: Match, audience: Audience): Promise<void> {
  if (!isDeployed(upkeep, match) || listenersIn(audience, match, upkeep.now()).length === 0) return;
  const standing = open(upkeep, match);
  if (!isOver(standing)) await announce(upkeep, standing, audience);
}

async function followMilestone(upkeep: Upkeep, match: Match): Promise<void> {
  const found = (await look(upkeep, match.id))?.filed;
  if (!found || isOwed(found)) return;
  // Somebody else settled it. They may have stopped short of queueing a bot's wake-up, or not have seen this change.
  await wakeSoon(upkeep, match.id, found.wakeAt);
  if (found.settled < match.version) await announceChange(upkeep, match, await audienceOf(upkeep, [match]));
}

async function follow(upkeep: Upkeep, { filed, wakeMoved }: Change, audience: Audience): Promise<void> {
  const { match, wakeAt } = filed;
  if (isOwed(filed)) return followMilestone(upkeep, match);
  if (wakeMoved || (wakeAt !== null && wakeAt <= upkeep.now())) await wakeSoon(upkeep, match.id, wakeAt);
  await announceChange(upkeep, match, audience);
}

export function createHandler(runtime: Runtime): (event: DynamoDBStreamEvent) => Promise<DynamoDBBatchResponse> {
  const upkeep = withUpkeep(runtime);
  return async ({ Records }) => {
    const batchItemFailures: DynamoDBBatchResponse['batchItemFailures'] = [];
    const fail = (sequence: string, error: unknown, id?: string) => {
      runtime.log('error', { task: 'stream', id, error: describeError(error) });
      batchItemFailures.push({ itemIdentifier: sequence });
    };

    const byMatch = new Map<string, Change[]>();
    for (const record of Records.filter(isNews)) {
      try {
        const change = changeIn(record);
        byMatch.set(change.filed.match.id, [...(byMatch.get(change.filed.match.id) ?? []), change]);
      } catch (error) {
        fail(record.dynamodb!.SequenceNumber!, error);
      }
    }
    const ordinary = [...byMatch.values()].flat().filter(({ filed }) => !isOwed(filed));
    const audience = await audienceOf(
      upkeep,
      ordinary.map(({ filed }) => filed.match),
    );

    const followInOrder = async ([id, changes]: [string, Change[]]) => {
      for (const change of withOneLook(changes)) {
        await follow(upkeep, change, audience).catch((error) => fail(change.sequence, error, id));
      }
    };
    await Promise.all([...byMatch].map(followInOrder));
    return { batchItemFailures };
  };
}
