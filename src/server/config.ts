import { join, resolve } from 'node:path';
import * as v from 'valibot';
import { StartupError } from './startup-error.ts';

function wholeNumber(min: number, max: number) {
  const message = `must be a whole number from ${min} to ${max}`;
  return v.pipe(
    v.string(),
    v.digits(message),
    v.transform(Number),
    v.minValue(min, message),
    v.maxValue(max, message),
  );
}

function address(schemes: RegExp, example: string) {
  const message = `must be an address such as ${example}`;
  return v.pipe(v.string(), v.url(message), v.regex(schemes, message));
}

function shaped(pattern: RegExp, message: string) {
  return v.pipe(v.string(), v.regex(pattern, message));
}

const levels = ['debug', 'info', 'warn', 'error', 'silent'] as const;

const settings = v.object({
  PORT: v.optional(wholeNumber(0, 65_535), '3000'),
  HOST: v.optional(v.string(), '127.0.0.1'),
  DATABASE_URL: v.optional(address(/^postgres(ql)?:/, 'postgres://user:password@host/masar')),
  DATABASE_CONNECTIONS: v.optional(wholeNumber(2, 1000), '10'),
  MASAR_DATA_DIR: v.optional(v.string(), './data'),
  MASAR_AUDIO_CACHE: v.optional(v.string()),
  MASAR_PUBLIC_URL: v.optional(address(/^https?:/, 'https://masar.example')),
  MASAR_MAX_DEVICES: v.optional(wholeNumber(1, 1000), '2'),
  MASAR_DEMO_PASSWORD: v.optional(v.string()),
  MASAR_LOG_LEVEL: v.optional(v.picklist(levels, `must be one of ${levels.join(', ')}`), 'info'),
  MASAR_MAIL_FROM: v.optional(
    shaped(/\S@\w/, 'must hold an address, as in Masar <no-reply@masar.example>'),
    'Masar <no-reply@localhost>',
  ),
  MASAR_PROXIES: v.optional(wholeNumber(0, 10), '0'),
  MASAR_MAINTENANCE: v.optional(wholeNumber(0, 1), '0'),
  MASAR_ANALYTICS_URL: v.optional(address(/^https?:/, 'https://plausible.example/api/event')),
  STRIPE_SECRET_KEY: v.optional(v.string()),
  STRIPE_WEBHOOK_SECRET: v.optional(v.string()),
  STRIPE_API_URL: v.optional(address(/^https?:/, 'http://127.0.0.1:12111')),
  UNSPLASH_ACCESS_KEY: v.optional(v.string()),
  UNSPLASH_API_URL: v.optional(
    address(/^https?:/, 'http://127.0.0.1:12112'),
    'https://api.unsplash.com',
  ),
  ASSISTANT_BASE_URL: v.optional(address(/^https?:/, 'https://models.example/v1')),
  ASSISTANT_API_KEY: v.optional(v.string()),
  ASSISTANT_MODEL: v.optional(v.string()),
  ASSISTANT_DAILY_LIMIT: v.optional(wholeNumber(1, 100_000), '50'),
  ASSISTANT_TIMEOUT_SECONDS: v.optional(wholeNumber(1, 600), '30'),
  MASAR_PUSH_HOSTS: v.optional(
    shaped(
      /^[\w.:-]+( *, *[\w.:-]+)*,?$/,
      'must be host names with commas between, as in push.example,b.example',
    ),
  ),
  SMTP_URL: v.optional(address(/^smtps?:/, 'smtps://user:password@mail.example')),
  S3_BUCKET: v.optional(shaped(/^[\w.-]+$/, 'must be the name of a bucket, not its address')),
  S3_ENDPOINT: v.optional(address(/^https?:/, 'https://s3.example')),
  S3_REGION: v.optional(shaped(/^[\w-]+$/, 'must be a region such as eu-central-1'), 'us-east-1'),
  S3_PREFIX: v.optional(shaped(/^([\w-]+\/)+$/, 'must be a folder such as uploads/'), 'uploads/'),
  S3_ACCESS_KEY_ID: v.optional(v.string()),
  S3_SECRET_ACCESS_KEY: v.optional(v.string()),
});

export const settingNames = Object.keys(settings.entries);

type Settings = v.InferOutput<typeof settings>;

export interface Bucket {
  name: string;
  /** Undefined for Amazon's own service. */
  endpoint: string | undefined;
  region: string;
  prefix: string;
  credentials: { accessKeyId: string; secretAccessKey: string };
}

type Name = keyof Settings;

/** Half of a service's settings is a mistake, which must not quietly turn the service off. */
const groups: { service: string; needs: Name[]; may?: Name[] }[] = [
  { service: 'Card payment', needs: ['STRIPE_SECRET_KEY', 'STRIPE_WEBHOOK_SECRET'] },
  {
    service: 'The assistant',
    needs: ['ASSISTANT_BASE_URL', 'ASSISTANT_API_KEY', 'ASSISTANT_MODEL'],
  },
  {
    service: 'S3',
    needs: ['S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'],
    may: ['S3_ENDPOINT'],
  },
];

function checkGroups(set: Settings): void {
  for (const { service, needs, may = [] } of groups) {
    const given = [...needs, ...may].find((name) => set[name]);
    const missing = needs.filter((name) => !set[name]).join(' and ');
    if (given && missing)
      throw new StartupError(`${service} needs ${missing} as well as ${given}.`);
  }
}

function bucketOf(set: Settings): Bucket | undefined {
  const { S3_BUCKET: name, S3_ENDPOINT: endpoint, S3_REGION: region, S3_PREFIX: prefix } = set;
  const { S3_ACCESS_KEY_ID: accessKeyId, S3_SECRET_ACCESS_KEY: secretAccessKey } = set;
  if (!name || !accessKeyId || !secretAccessKey) return undefined;
  return { name, endpoint, region, prefix, credentials: { accessKeyId, secretAccessKey } };
}

export type Config = Settings & { MASAR_AUDIO_CACHE: string; bucket?: Bucket; demo: boolean };

export function readConfig(env: NodeJS.ProcessEnv, { demo }: { demo: boolean }): Config {
  const set = Object.fromEntries(
    // A settings file saved on Windows ends each value with a carriage return.
    Object.entries(env).map(([name, value]) => [name, value?.trim() || undefined]),
  );
  const result = v.safeParse(settings, set);
  if (!result.success) {
    const [issue] = result.issues;
    throw new StartupError(`${v.getDotPath(issue)} ${issue.message}.`);
  }
  checkGroups(result.output);
  const dataDir = resolve(result.output.MASAR_DATA_DIR);
  const audioCache = resolve(result.output.MASAR_AUDIO_CACHE ?? join(dataDir, 'audio'));
  return {
    ...result.output,
    MASAR_DATA_DIR: dataDir,
    MASAR_AUDIO_CACHE: audioCache,
    bucket: bucketOf(result.output),
    demo,
  };
}
