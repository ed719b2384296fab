AWSTemplateFormatVersion: '2010-09-09'
Description: Hunt the Wumpus for Alexa. The skill's function, its saved games, its logs and an alarm.

# ask-cli's cfn-deployer passes the first six.
Parameters:
  SkillId:
    Type: String
  LambdaRuntime:
    Type: String
  LambdaHandler:
    Type: String
  CodeBucket:
    Type: String
  CodeKey:
    Type: String
  CodeVersion:
    Type: String
  LogRetentionDays:
    Type: Number
    Default: 30
  AlarmEmail:
    Type: String
    Default: ''
    AllowedPattern: '(\S+@\S+)?'
    ConstraintDescription: must be an email address, or empty

Conditions:
  HasAlarmEmail: !Not [!Equals [!Ref AlarmEmail, '']]

Resources:
  SavedGames:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      PointInTimeRecoverySpecification:
        PointInTimeRecoveryEnabled: true
        # An erased save stays in the backup for this long.
        RecoveryPeriodInDays: 7
      AttributeDefinitions:
        - AttributeName: id
          AttributeType: S
      KeySchema:
        - AttributeName: id
          KeyType: HASH

  SkillLogs:
    Type: AWS::Logs::LogGroup
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      LogGroupName: !Sub /aws/lambda/${AWS::StackName}
      RetentionInDays: !Ref LogRetentionDays

  SkillRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: '2012-10-17'
        Statement:
          - Effect: Allow
            Principal:
              Service: lambda.amazonaws.com
            Action: sts:AssumeRole
      Policies:
        - PolicyName: SavedGamesAndLogs
          PolicyDocument:
            Version: '2012-10-17'
            Statement:
              - Effect: Allow
                Action:
                  - dynamodb:DeleteItem
                  - dynamodb:GetItem
                  - dynamodb:PutItem
                Resource: !GetAtt SavedGames.Arn
              - Effect: Allow
                Action:
                  - logs:CreateLogStream
                  - logs:PutLogEvents
                Resource: !GetAtt SkillLogs.Arn

  SkillFunction:
    Type: AWS::Lambda::Function
    Properties:
      Code:
        S3Bucket: !Ref CodeBucket
        S3Key: !Ref CodeKey
        S3ObjectVersion: !Ref CodeVersion
      Runtime: !Ref LambdaRuntime
      Handler: !Ref LambdaHandler
      Architectures:
        - arm64
      # Lambda shares out processor time by memory, and a cold start needs the processor.
      MemorySize: 1024
      # Alexa waits no longer than this.
      Timeout: 8
      Role: !GetAtt SkillRole.Arn
      LoggingConfig:
        LogGroup: !Ref SkillLogs
      Environment:
        Variables:
          ALEXA_SKILL_ID: !Ref SkillId
          DYNAMODB_PERSISTENCE_TABLE_NAME: !Ref SavedGames

  AlexaPermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !GetAtt SkillFunction.Arn
      Principal: alexa-appkit.amazon.com
      EventSourceToken: !Ref SkillId

  # The skill catches its faults and apologises, so Lambda's own error metric stays at zero.
  FaultAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: An exception or a store fault. The function's log says which.
      Namespace: HuntTheWumpus
      MetricName: faults
      Dimensions:
        - Name: functionName
          Value: !Ref SkillFunction
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: !If [HasAlarmEmail, [!Ref AlarmTopic], []]

  AlarmTopic:
    Type: AWS::SNS::Topic
    Condition: HasAlarmEmail
    Properties:
      Subscription:
        - Protocol: email
          Endpoint: !Ref AlarmEmail

Outputs:
  SkillEndpoint:
    Description: The function, which ask-cli makes the endpoint for requests and for skill events.
    Value: !GetAtt SkillFunction.Arn
  TableName:
    Description: The saved games. Deleting the stack leaves this table.
    Value: !Ref SavedGames
  LogGroupName:
    Description: The function's logs.
    Value: !Ref SkillLogs
