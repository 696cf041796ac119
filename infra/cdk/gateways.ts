import { Duration, Stack, Validations } from 'aws-cdk-lib';
import * as gateway from 'aws-cdk-lib/aws-apigatewayv2';
import { HttpLambdaIntegration, WebSocketLambdaIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import { ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import type { Construct } from 'constructs';
import { FEATURES } from '../../functions/features/index.ts';
import { CORS } from '../../functions/platform/http/route.ts';
import { allRoutes } from '../../functions/platform/http/serve.ts';
import { functionFor } from '../functions.ts';
import { originsOf } from '../policy.ts';
import type { Lambdas } from './lambdas.ts';
import type { YourMoveProps } from './props.ts';
import { throttlesOf } from './throttles.ts';

function acknowledge(api: Construct, logging: string, authorising: string): void {
  Validations.of(api).acknowledge(
    { id: 'AwsSolutions-APIG1', reason: logging },
    { id: 'AwsSolutions-APIG4', reason: authorising },
  );
}

export function createHttpApi(scope: Construct, lambdas: Lambdas, props: YourMoveProps): gateway.HttpApi {
  const { other, byRoute } = throttlesOf(props);
  const allowOrigins = originsOf(props);
  const integrationOf = (name: 'games' | 'tools') =>
    new HttpLambdaIntegration(name, lambdas[name], { scopePermissionToRoute: false });
  const integrations = { games: integrationOf('games'), tools: integrationOf('tools') };
  const cors = {
    allowOrigins,
    allowMethods: CORS.methods.map((method) => gateway.CorsHttpMethod[method]),
    allowHeaders: [...CORS.requestHeaders],
    exposeHeaders: [...CORS.exposedHeaders],
    maxAge: Duration.seconds(CORS.maxAgeSeconds),
  };
  const api = new gateway.HttpApi(scope, 'HttpApi', {
    defaultIntegration: integrations.tools,
    corsPreflight: allowOrigins.length > 0 ? cors : undefined,
  });
  // CDK permits API/*/*/*, which is stage, method and path. The default route is only API/STAGE/$default.
  lambdas.tools.addPermission('DefaultRoute', {
    principal: new ServicePrincipal('apigateway.amazonaws.com'),
    sourceArn: Stack.of(scope).formatArn({ service: 'execute-api', resource: api.apiId, resourceName: '*/$default' }),
  });

  const stage = api.defaultStage?.node.defaultChild as gateway.CfnStage;
  stage.defaultRouteSettings = { throttlingRateLimit: other.rateLimit, throttlingBurstLimit: other.burstLimit };
  stage.routeSettings = Object.fromEntries(
    [...byRoute].map(([key, each]) => [
      key,
      { ThrottlingRateLimit: each.rateLimit, ThrottlingBurstLimit: each.burstLimit },
    ]),
  );

  // Each route has a throttle to itself, and so do preflights. The light pages share the default route's.
  const routes = [
    ...Object.values(allRoutes(FEATURES)).filter(({ path, heavy }) => heavy || path.startsWith('/v1/')),
    ...(allowOrigins.length > 0 ? [{ method: 'OPTIONS', path: '/{proxy+}' } as const] : []),
  ];
  for (const { method, path } of routes) {
    const integration = integrations[functionFor(method, path)];
    // CloudFormation fails a stage that has settings for a route which is not there yet.
    stage.node.addDependency(...api.addRoutes({ path, methods: [gateway.HttpMethod[method]], integration }));
  }

  acknowledge(
    api,
    'The handlers log each request with its id, route and status. An access log would repeat that at extra cost.',
    'The handlers check tokens in the same read that fetches the game, and the tools are public by design.',
  );
  return api;
}

export function createSocketStage(scope: Construct, props: YourMoveProps): gateway.WebSocketStage {
  const webSocketApi = new gateway.WebSocketApi(scope, 'SocketApi');
  acknowledge(
    webSocketApi,
    'The socket function logs each connection. WebSocket access logs need an account-wide role, which is not ours to set.',
    'The socket function lets a connection in only with a single-use ticket.',
  );
  return new gateway.WebSocketStage(webSocketApi, 'Stage', {
    webSocketApi,
    stageName: 'events',
    autoDeploy: true,
    throttle: throttlesOf(props).play,
  });
}

export function routeSockets({ api }: gateway.WebSocketStage, { socket }: Lambdas): void {
  for (const route of ['$connect', '$disconnect']) {
    (api as gateway.WebSocketApi).addRoute(route, { integration: new WebSocketLambdaIntegration('socket', socket) });
  }
}
