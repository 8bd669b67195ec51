import { type Config, settingNames } from '../config.ts';
import { advice, type Findings, ok } from './finding.ts';

const OURS = /^(MASAR|S3|SMTP|STRIPE|UNSPLASH|ASSISTANT|DATABASE)_/;

export function* checkSettings(config: Config, env: NodeJS.ProcessEnv): Findings {
  yield ok('Every value is well formed.');
  for (const name of Object.keys(env)) {
    if (OURS.test(name) && !settingNames.includes(name)) {
      yield advice(`${name} is not a setting of Masar, and is ignored. Check its spelling.`);
    }
  }
  if (!config.MASAR_PUBLIC_URL?.startsWith('https:')) {
    yield advice(
      'Set MASAR_PUBLIC_URL to the https address that customers open. Links in mail use it, and the app needs HTTPS anywhere but on localhost.',
    );
  } else if (!config.MASAR_PROXIES) {
    yield advice(
      'Set MASAR_PROXIES to the number of proxies in front, or nothing limits a caller who tries many accounts.',
    );
  }
  if (config.MASAR_MAINTENANCE) yield advice('MASAR_MAINTENANCE is 1, so the API answers 503.');
}

export function* checkReminders({ MASAR_PUSH_HOSTS: hosts }: Config): Findings {
  const others = hosts ? `, and to ${hosts} (MASAR_PUSH_HOSTS)` : '';
  yield ok(`They go to the push services of Apple, Google, Microsoft and Mozilla${others}.`);
}
