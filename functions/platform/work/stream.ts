import type { DynamoDBBatchResponse, DynamoDBStreamEvent } from 'aws-lambda';
import type { Change, Context } from '../feature.ts';
import { load } from '../loader.ts';
import { describeError } from '../log.ts';
import { contain } from '../store/errors.ts';
import { isOfKind, unmarshall } from '../store/item.ts';
import { workContexts } from './context.ts';

export type StreamHandler = (event: DynamoDBStreamEvent) => Promise<DynamoDBBatchResponse>;

/** Lambda sends a batch again from its first failure, and holds back all that follows. So only an outage counts as one. */
export function serveStream(shared: Context): StreamHandler {
  const newContext = workContexts(shared);
  return async ({ Records }) => {
    const context = newContext();
    const batchItemFailures: DynamoDBBatchResponse['batchItemFailures'] = [];
    const changes = Records.flatMap(({ dynamodb: { NewImage, OldImage, SequenceNumber = '' } = {} }): Change[] => {
      if (!NewImage) return [];
      const item = unmarshall(NewImage);
      const attempt: Change['attempt'] = (work) =>
        work()
          .catch((error) => contain(context, item, error))
          .catch((outage) => {
            context.log('error', { task: 'stream', id: item.pk, error: describeError(outage) });
            batchItemFailures.push({ itemIdentifier: SequenceNumber });
          });
      return [{ item, before: OldImage && unmarshall(OldImage), attempt }];
    });

    for (const kind of context.features.flatMap(({ items = [] }) => items)) {
      const own = changes.filter(({ item }) => isOfKind(kind, item));
      if (kind.onChanges && own.length > 0) await (await load(kind.onChanges))(context, own);
    }
    return { batchItemFailures };
  };
}
