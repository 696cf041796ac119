import { createHash } from 'node:crypto';
import { Names, Stack, Validations } from 'aws-cdk-lib';
import { PolicyStatement, Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { AwsCustomResource, AwsCustomResourcePolicy, PhysicalResourceId } from 'aws-cdk-lib/custom-resources';
import { Construct } from 'constructs';
import { createLogGroup } from './lambdas.ts';
import type { YourMoveProps } from './props.ts';

/**
 * Many regions have no `AWS::Budgets::Budget`, and refuse a template that so much as names it. Budgets' own API is
 * global, so a custom resource calls that.
 */
export function addBudget(parent: Construct, props: YourMoveProps): void {
  const { monthlyBudget, alarmEmail } = props;
  if (monthlyBudget === undefined) return;
  if (!(monthlyBudget > 0)) throw new Error(`monthlyBudget must be a number above 0, not "${monthlyBudget}"`);
  if (!alarmEmail) throw new Error('monthlyBudget needs an alarmEmail to write to');

  const scope = new Construct(parent, 'MonthlyBudget');
  const stack = Stack.of(scope);
  // Other settings give another id and name, so CloudFormation makes the new budget and then deletes the old.
  const id = `${alarmEmail}:${monthlyBudget}`;
  const digest = createHash('sha256')
    .update(`${Names.uniqueId(scope)} ${id}`)
    .digest('hex');
  const [AccountId, BudgetName] = [stack.account, `yourmove-${stack.region}-${digest.slice(0, 12)}`];
  const Budget = {
    BudgetName,
    BudgetType: 'COST',
    TimeUnit: 'MONTHLY',
    BudgetLimit: { Amount: `${monthlyBudget}`, Unit: 'USD' },
  };
  const NotificationsWithSubscribers = ['ACTUAL', 'FORECASTED'].map((NotificationType) => ({
    Notification: { NotificationType, ComparisonOperator: 'GREATER_THAN', Threshold: 100, ThresholdType: 'PERCENTAGE' },
    Subscribers: [{ SubscriptionType: 'EMAIL', Address: alarmEmail }],
  }));

  const logGroup = createLogGroup(scope, props);
  const role = new Role(scope, 'Role', { assumedBy: new ServicePrincipal('lambda.amazonaws.com') });
  logGroup.grantWrite(role);
  const ours = stack.formatArn({ service: 'budgets', region: '', resource: 'budget', resourceName: 'yourmove-*' });
  new AwsCustomResource(scope, 'Budget', {
    onUpdate: {
      service: 'Budgets',
      action: 'createBudget',
      parameters: { AccountId, Budget, NotificationsWithSubscribers },
      physicalResourceId: PhysicalResourceId.of(id),
      ignoreErrorCodesMatching: 'DuplicateRecordException',
    },
    onDelete: {
      service: 'Budgets',
      action: 'deleteBudget',
      parameters: { AccountId, BudgetName },
      ignoreErrorCodesMatching: 'NotFoundException',
    },
    policy: AwsCustomResourcePolicy.fromStatements([
      new PolicyStatement({ actions: ['budgets:ModifyBudget'], resources: [ours] }),
    ]),
    installLatestAwsSdk: false,
    logGroup,
    role,
  });
  const provider = stack.node.findChild(`AWS${AwsCustomResource.PROVIDER_FUNCTION_UUID.replaceAll('-', '')}`);
  Validations.of(provider).acknowledge({
    id: 'AwsSolutions-L1',
    reason: "The function is CDK's own, as is its runtime.",
  });
  Validations.of(scope).acknowledge({
    id: 'AwsSolutions-IAM5',
    reason: 'It must be able to delete the budget that earlier settings made, under another name.',
  });
}
