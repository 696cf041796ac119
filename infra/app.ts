import { App, type AppProps, CfnOutput, Stack, Validations } from 'aws-cdk-lib';
import { AwsSolutionsChecks } from 'cdk-nag';
import { YourMove, type YourMoveProps } from './index.ts';
import { parseLexicons } from './lexicon-flags.ts';

const list = (text: string): string[] => text.split(',').map((item) => item.trim());

/** Reads `name=value,name=value`. */
const byName = (read: (text?: string) => unknown) => (text: string) =>
  Object.fromEntries(
    list(text).map((pair) => {
      const [name, value] = pair.split(/=(.*)/);
      return [name, read(value)];
    }),
  );

/** How each prop is read from `-c name=value`. In cdk.json it can be given as it is. */
const READERS: Record<keyof YourMoveProps, (text: string) => unknown> = {
  signup: String,
  oidc: byName((text) => text),
  heavyTools: String,
  requestsPerMinute: Number,
  origins: list,
  lexicons: (text) => parseLexicons(list(text)),
  games: list,
  throttles: byName(Number),
  backgroundConcurrency: Number,
  alarmEmail: String,
  monthlyBudget: Number,
  logRetentionDays: Number,
  tableStreamArn: String,
};

function propsFrom({ node }: App): YourMoveProps {
  const props = Object.entries(READERS).map(([name, read]) => {
    const value: unknown = node.tryGetContext(name);
    return [name, typeof value !== 'string' ? value : /^[[{]/.test(value) ? JSON.parse(value) : read(value)];
  });
  return Object.fromEntries(props);
}

/** The app that `npm run deploy` deploys: one stack, checked by cdk-nag as it is synthesised. */
export function createApp(props?: AppProps): App {
  const app = new App(props);
  const stack = new Stack(app, app.node.tryGetContext('stackName') ?? 'YourMove');
  const backend = new YourMove(stack, 'Backend', propsFrom(app));
  new CfnOutput(stack, 'ApiUrl', { value: backend.url });
  new CfnOutput(stack, 'AdminKeySecret', { value: backend.adminKey.secretArn });
  new CfnOutput(stack, 'TableName', { value: backend.table.tableName });
  Validations.of(app).addPlugins(new AwsSolutionsChecks(app));
  return app;
}
