import { sign } from 'aws4';
import { createHash } from 'node:crypto';

/** The environment variables that the AWS SDK would read, which mean here what they mean to it. */
export type Environment = Readonly<Partial<Record<string, string>>>;

export interface SignedRequest {
  readonly url: URL;
  readonly headers: Record<string, string>;
  readonly body: string;
}

/** Regions with these beginnings aren't under amazonaws.com. */
const DOMAINS = Object.entries({
  'cn-': 'amazonaws.com.cn',
  'eusc-': 'amazonaws.eu',
});

function regionIn(env: Environment): string {
  const region = env.DYNAMODB_PERSISTENCE_REGION || env.AWS_REGION;
  if (!region) throw new Error('Set AWS_REGION or DYNAMODB_PERSISTENCE_REGION.');
  if (!/^[a-z\d-]+$/i.test(region)) throw new Error(`"${region}" is not an AWS region.`);
  return region;
}

export function endpointIn(env: Environment): URL {
  const given = env.AWS_ENDPOINT_URL_DYNAMODB || env.AWS_ENDPOINT_URL;
  if (given) {
    if (!/^https?:\/\/./.test(given))
      throw new Error(`"${given}" is not an http or https address.`);
    const url = new URL(given);
    url.pathname = url.pathname.replace(/\/?$/, '/');
    return url;
  }
  const region = regionIn(env);
  const domain = DOMAINS.find(([start]) => region.startsWith(start))?.[1] ?? 'amazonaws.com';
  return new URL(`https://dynamodb.${region}.${domain}/`);
}

/** `action` is such as GetItem, and `body` its input as JSON. */
export function signedRequest(
  env: Environment,
  action: string,
  body: string,
  time: number,
): SignedRequest {
  const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey } = env;
  if (!accessKeyId || !secretAccessKey) {
    throw new Error('Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.');
  }
  const url = endpointIn(env);
  const traceId = env.AWS_LAMBDA_FUNCTION_NAME && env._X_AMZN_TRACE_ID;
  const unsigned = {
    service: 'dynamodb',
    region: regionIn(env),
    method: 'POST',
    host: url.host,
    path: url.pathname + url.search,
    body,
    headers: {
      'content-type': 'application/x-amz-json-1.0',
      'x-amz-content-sha256': createHash('sha256').update(body).digest('hex'),
      'x-amz-date': new Date(time).toISOString().replace(/[-:]|\.\d+/g, ''),
      'x-amz-target': `DynamoDB_20120810.${action}`,
      ...(traceId && { 'x-amzn-trace-id': traceId }),
    },
  };
  const credentials = { accessKeyId, secretAccessKey, sessionToken: env.AWS_SESSION_TOKEN };
  return { url, body, headers: sign(unsigned, credentials).headers as Record<string, string> };
}
