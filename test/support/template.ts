// What API Gateway and IAM would make of a template, for this machine's stand-ins of its resources.
import { ACCOUNT, REGION, RESOURCES } from '../../infra/local/aws.ts';

const arn = (service, resource) => `arn:aws:${service}:${REGION}:${ACCOUNT}:${resource}`;
const queueArn = (url) => arn('sqs', url.split('/').at(-1));

/** In a permission or a policy, `*` stands for any text, slashes included. */
const allows = (pattern, text) => RegExp(`^${pattern.replace(/[$+.{}]/g, '\\$&').replaceAll('*', '.*')}$`).test(text);

function standInFor(id, { Type } = {}) {
  const queue = /JobQueue/.test(id)
    ? RESOURCES.JOB_QUEUE_URL
    : /DeliveryQueue/.test(id)
      ? RESOURCES.DELIVERY_QUEUE_URL
      : id;
  const standIns = {
    'AWS::DynamoDB::Table': { Ref: RESOURCES.TABLE_NAME, Arn: arn('dynamodb', `table/${RESOURCES.TABLE_NAME}`) },
    'AWS::SQS::Queue': { Ref: queue, Arn: queueArn(queue) },
    'AWS::SecretsManager::Secret': { Ref: arn('secretsmanager', `secret:${id}`) },
  };
  const pseudo = { 'AWS::Partition': 'aws', 'AWS::Region': REGION, 'AWS::AccountId': ACCOUNT };
  return standIns[Type] ?? { Ref: pseudo[id] ?? id };
}

export function readTemplate({ Resources }) {
  const all = (type) =>
    Object.entries(Resources).flatMap(([id, { Type, Properties }]) =>
      Type === `AWS::${type}` ? [{ id, ...Properties }] : [],
    );

  /** A value as text. A resource that has no stand-in is its logical id. */
  function resolve(value) {
    if (value['Fn::Join']) return value['Fn::Join'][1].map(resolve).join(value['Fn::Join'][0]);
    const [id, attribute] = value['Fn::GetAtt'] ?? [value.Ref, 'Ref'];
    return id ? (standInFor(id, Resources[id])[attribute] ?? id) : value;
  }

  const referredTo = (type, value) => all(type).find(({ id }) => resolve(value).includes(id));
  const stageOf = (protocol) => {
    const api = all('ApiGatewayV2::Api').find(({ ProtocolType }) => ProtocolType === protocol);
    return all('ApiGatewayV2::Stage').find(({ ApiId }) => resolve(ApiId) === api.id);
  };
  const routesOf = ({ ApiId }) => all('ApiGatewayV2::Route').filter((route) => resolve(route.ApiId) === resolve(ApiId));

  /** A full match comes first, then a greedy one, and then the default route. */
  function routeKeyFor(method, path) {
    const keys = routesOf(stageOf('HTTP')).map(({ RouteKey }) => RouteKey);
    const fits = (key) =>
      RegExp(
        `^${key
          .replaceAll('.', '\\.')
          .replace('{proxy+}', '.+')
          .replace(/\{\w+\}/g, '[^/]+')}$`,
      ).test(`${method} ${path}`);
    return keys.toSorted((one, other) => one.includes('+') - other.includes('+')).find(fits) ?? '$default';
  }

  /** The function that a route invokes. It throws, as the gateway answers 500, if no permission lets it. */
  function invokedBy(protocol, routeKey) {
    const stage = stageOf(protocol);
    const { Target } = routesOf(stage).find(({ RouteKey }) => RouteKey === routeKey);
    const lambda = referredTo('Lambda::Function', referredTo('ApiGatewayV2::Integration', Target).IntegrationUri);
    const source = arn('execute-api', `${resolve(stage.ApiId)}/${stage.StageName}/${routeKey.replace(' ', '')}`);
    const isPermitted = all('Lambda::Permission').some(
      ({ FunctionName, Principal, SourceArn }) =>
        resolve(FunctionName) === lambda.id &&
        Principal === 'apigateway.amazonaws.com' &&
        allows(resolve(SourceArn), source),
    );
    if (!isPermitted) throw new Error(`${source} may not invoke ${lambda.id}`);
    return lambda;
  }

  /** The resource that IAM holds an AWS call against. */
  function resourceOf({ action, path, body }) {
    if (action === 'execute-api:ManageConnections') {
      const [, stage, ...connection] = path.split('/');
      return arn('execute-api', `${resolve(stageOf('WEBSOCKET').ApiId)}/${stage}/POST/${connection.join('/')}`);
    }
    const {
      RequestItems = {},
      TableName = Object.keys(RequestItems)[0],
      IndexName,
      QueueUrl,
      SecretId,
    } = JSON.parse(body);
    if (TableName) return arn('dynamodb', `table/${TableName}${IndexName ? `/index/${IndexName}` : ''}`);
    return QueueUrl ? queueArn(QueueUrl) : SecretId;
  }

  const grants = (statements, call) =>
    statements.some(
      ({ Action, Resource }) =>
        [Action].flat().includes(call.action) &&
        [Resource].flat().some((each) => allows(resolve(each), resourceOf(call))),
    );

  /** The rate and burst of an HTTP route's own bucket. */
  function throttleOf(routeKey) {
    const { RouteSettings, DefaultRouteSettings } = stageOf('HTTP');
    const { ThrottlingRateLimit: rate, ThrottlingBurstLimit: burst } = RouteSettings[routeKey] ?? DefaultRouteSettings;
    return { rate, burst };
  }

  return { resolve, stageOf, routesOf, routeKeyFor, invokedBy, grants, throttleOf };
}
