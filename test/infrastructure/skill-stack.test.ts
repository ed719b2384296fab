import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DescribeTableCommand, PutItemCommand } from '@aws-sdk/client-dynamodb';
import { parse } from 'yaml';
import resources from '../../ask-resources.json';
import { BUILT_LAMBDA, startContainer } from '../support/built-lambda';
import { createEcho } from '../support/cheating-player';
import { type Dynalite, startDynalite } from '../support/dynalite';
import { type DynamoProxy, startDynamoProxy } from '../support/dynamo-proxy';
import { disabling } from '../support/skill-disabled';

const ROOT = join(__dirname, '..', '..');
/** What ask-cli's cfn-deployer passes to every template. */
const PASSED = [
  'SkillId',
  'LambdaRuntime',
  'LambdaHandler',
  'CodeBucket',
  'CodeKey',
  'CodeVersion',
];

const read = (...path: string[]) => readFileSync(join(ROOT, ...path), 'utf8');
const { skillMetadata, code, skillInfrastructure } = resources.profiles.default;
const { userConfig } = skillInfrastructure;

/** Each of CloudFormation's functions reads as its own text, such as `!Ref SkillId`. */
const customTags = ['!Ref', '!GetAtt', '!Sub'].map((tag) => ({
  tag,
  resolve: (value: string) => `${tag} ${value}`,
}));
const listTags = ['!If', '!Not', '!Equals'].map((tag) => ({ tag, collection: 'seq' as const }));
const templateText = read(userConfig.templatePath);
const { Parameters, Conditions, Resources, Outputs } = parse(templateText, {
  customTags: [...customTags, ...listTags],
});
const { SavedGames, SkillLogs, SkillRole, SkillFunction, AlexaPermission, FaultAlarm, AlarmTopic } =
  Resources;
const statements = SkillRole.Properties.Policies[0].PolicyDocument.Statement;

describe('ask-resources.json', () => {
  it('ships the built folder through the CloudFormation deployer', () => {
    expect(join(ROOT, code.default.src)).toBe(BUILT_LAMBDA);
    expect(skillInfrastructure.type).toBe('@ask-cli/cfn-deployer');
    expect(JSON.parse(read('package.json')).scripts.deploy).toMatch(/build && .*deploy\.ts$/);
  });

  it("has ask-cli give an endpoint to each of skill.json's subscriptions", () => {
    const { manifest } = JSON.parse(read(skillMetadata.src, 'skill.json'));
    expect(userConfig.skillEvents.subscriptions).toContain('SKILL_DISABLED');
    expect(manifest.events.subscriptions).toEqual(
      userConfig.skillEvents.subscriptions.map((eventName) => ({ eventName })),
    );
  });
});

describe('the template', () => {
  it('takes what ask-cli passes, and needs nothing else', () => {
    const required = Object.keys(Parameters).filter((name) => !('Default' in Parameters[name]));
    expect(required).toEqual(PASSED);
  });

  it('refers to everything it declares, and to nothing else', () => {
    const references = [...templateText.matchAll(/!(?:Ref|GetAtt) (\w+)/g)].map(([, name]) => name);
    expect(new Set([...references, 'AlexaPermission', 'FaultAlarm'])).toEqual(
      new Set([...Object.keys(Parameters), ...Object.keys(Resources)]),
    );
  });

  it('runs the uploaded code on nodejs24.x and arm64, and gives ask-cli its address', () => {
    expect(userConfig.runtime).toBe('nodejs24.x');
    expect(SkillFunction.Properties).toMatchObject({
      Code: {
        S3Bucket: '!Ref CodeBucket',
        S3Key: '!Ref CodeKey',
        S3ObjectVersion: '!Ref CodeVersion',
      },
      Runtime: '!Ref LambdaRuntime',
      Handler: '!Ref LambdaHandler',
      Architectures: ['arm64'],
      Role: '!GetAtt SkillRole.Arn',
    });
    expect(Outputs.SkillEndpoint.Value).toBe('!GetAtt SkillFunction.Arn');
  });

  it('lets this skill alone invoke the function', () => {
    const permissions = Object.values<{ Type: string }>(Resources).filter(
      ({ Type }) => Type === 'AWS::Lambda::Permission',
    );
    expect(permissions).toEqual([AlexaPermission]);
    expect(AlexaPermission.Properties).toEqual({
      Action: 'lambda:InvokeFunction',
      FunctionName: '!GetAtt SkillFunction.Arn',
      Principal: 'alexa-appkit.amazon.com',
      EventSourceToken: '!Ref SkillId',
    });
  });

  it('keeps an on-demand table when the stack goes, and logs for a limited time', () => {
    expect(SavedGames).toMatchObject({
      DeletionPolicy: 'Retain',
      UpdateReplacePolicy: 'Retain',
      Properties: {
        BillingMode: 'PAY_PER_REQUEST',
        PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true },
      },
    });
    expect(SkillFunction.Properties.LoggingConfig.LogGroup).toBe('!Ref SkillLogs');
    expect(SkillLogs.Properties.RetentionInDays).toBe('!Ref LogRetentionDays');
  });

  it('mails the alarm only if it is given an address', () => {
    expect(Conditions[AlarmTopic.Condition]).toEqual([['!Ref AlarmEmail', '']]);
    expect(FaultAlarm.Properties.AlarmActions).toEqual([
      AlarmTopic.Condition,
      ['!Ref AlarmTopic'],
      [],
    ]);
    expect(AlarmTopic.Properties.Subscription).toEqual([
      { Protocol: 'email', Endpoint: '!Ref AlarmEmail' },
    ]);
  });

  it('limits the role to that table and those logs', () => {
    expect(Object.keys(SkillRole.Properties)).toEqual(['AssumeRolePolicyDocument', 'Policies']);
    expect(SkillRole.Properties.Policies).toHaveLength(1);
    expect(statements).toEqual([
      { Effect: 'Allow', Action: expect.any(Array), Resource: '!GetAtt SavedGames.Arn' },
      {
        Effect: 'Allow',
        Action: ['logs:CreateLogStream', 'logs:PutLogEvents'],
        Resource: '!GetAtt SkillLogs.Arn',
      },
    ]);
  });

  it('has its variables and outputs in the deployment page', () => {
    const names = Object.keys({ ...SkillFunction.Properties.Environment.Variables, ...Outputs });
    const page = read('docs', 'deploying.md');
    expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
  });
});

describe('the built function, set up as the template says', () => {
  const { Variables } = SkillFunction.Properties.Environment;
  let dynamo: Dynalite;
  let proxy: DynamoProxy;

  beforeAll(async () => {
    dynamo = await startDynalite();
    proxy = await startDynamoProxy(dynamo.endpoint);
  });

  afterAll(() => Promise.all([proxy.stop(), dynamo.stop()]));

  it('reads the variables that the template sets, and no others of its own', () => {
    const files = readdirSync(BUILT_LAMBDA).map((name) => read(code.default.src, name));
    const uses = files.join('').matchAll(/process\.env\.(\w+)/g);
    // The skill sets TZ for an instant, to find the date in a time zone, and Lambda sets the name.
    const names = [...uses]
      .map(([, name]) => name)
      .filter((name) => !['TZ', 'AWS_LAMBDA_FUNCTION_NAME'].includes(name));
    expect(new Set(names)).toEqual(new Set(Object.keys(Variables)));
    expect(Variables.ALEXA_SKILL_ID).toBe('!Ref SkillId');
  });

  it('is tested on a table with the same key', async () => {
    const { Table } = await dynamo.client.send(
      new DescribeTableCommand({ TableName: dynamo.tableName }),
    );
    expect(SavedGames.Properties).toMatchObject({
      KeySchema: Table?.KeySchema,
      AttributeDefinitions: Table?.AttributeDefinitions,
    });
  });

  it('logs a store fault as the metric that the alarm watches', async () => {
    const lambda = startContainer({
      ...dynamo.env,
      DYNAMODB_PERSISTENCE_TABLE_NAME: 'missing',
      AWS_LAMBDA_FUNCTION_NAME: '!Ref SkillFunction',
    });
    await createEcho(lambda).launch();
    const lines = (await lambda.stop())
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const fault = lines.find(({ event }) => event === 'store-fault');
    const [{ Namespace, Dimensions, Metrics }] = fault._aws.CloudWatchMetrics;
    expect(FaultAlarm.Properties).toMatchObject({
      Namespace,
      MetricName: Metrics[0].Name,
      Dimensions: Dimensions[0].map((Name) => ({ Name, Value: fault[Name] })),
    });
    expect(fault[Metrics[0].Name]).toBeGreaterThan(FaultAlarm.Properties.Threshold);
    expect(lines.filter(({ event }) => event === 'turn')).toMatchObject([{ unsaved: 1 }]);
  });

  it('uses every DynamoDB action that the role allows, and no other', async () => {
    const stack: Record<string, string> = {
      '!Ref SkillId': 'amzn1.ask.skill.local',
      '!Ref SavedGames': dynamo.tableName,
    };
    const lambda = startContainer(
      {
        ...dynamo.env,
        DYNAMODB_PERSISTENCE_TABLE_NAME: undefined,
        AWS_ENDPOINT_URL_DYNAMODB: proxy.endpoint,
        ...Object.fromEntries(Object.keys(Variables).map((name) => [name, stack[Variables[name]]])),
      },
      userConfig.handler,
    );
    try {
      // A damaged record makes the launch set it aside as well as read and save.
      const Item = { id: { S: 'player' }, attributes: { S: 'scribble' } };
      await dynamo.client.send(new PutItemCommand({ TableName: dynamo.tableName, Item }));
      const { request } = await createEcho({ ...lambda, userId: 'player' }).launch();
      await lambda.handler(disabling(request));
    } finally {
      await lambda.stop();
    }
    expect(new Set(proxy.calls.map(({ action }) => `dynamodb:${action}`))).toEqual(
      new Set(statements[0].Action),
    );
  });
});
