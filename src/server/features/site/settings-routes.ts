import { isDeepStrictEqual } from 'node:util';
import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { fieldsIn } from '#domain/admin/shape.ts';
import { AppError } from '#domain/app-error.ts';
import { defaultSettings, operatorSettings, type SiteSettings } from '#domain/site/settings.ts';
import { record } from '../../http/admin-log.ts';
import { refuseClashes, wasInput } from '../../http/clashes.ts';
import { type Route, route } from '../../http/route.ts';
import type { Services } from '../../services.ts';
import { publish, readSettings, writeSettings } from '../../site-settings.ts';
import { readAssets } from '../catalogue/assets/store.ts';

async function settingsView({ db, payments, config }: Services): Promise<SiteSettings> {
  return {
    ...(await readSettings(db)),
    paymentMethods: [...(payments ? ['card' as const] : []), ...defaultSettings.paymentMethods],
    analyticsUrl: config.MASAR_ANALYTICS_URL ?? null,
  };
}

export const routes: Route[] = [
  route({
    route: 'GET /settings',
    access: 'public',
    summary: 'The operator’s brand, links and bank instructions, and the payment methods on offer',
    handle: settingsView,
  }),
  route({
    route: 'PUT /admin/settings',
    access: 'admin',
    summary:
      'Change the settings that the body names. With `was`, 409 if another Admin has changed one',
    input: v.object({ ...v.partial(operatorSettings).entries, was: wasInput }),
    handle: (call) =>
      publish(call, async (step) => {
        const { db } = step;
        const { was, ...input } = step.input;
        if (input.logoUrl && (await readAssets(db)).get(input.logoUrl)?.use !== 'logo') {
          throw new AppError(
            400,
            'noSuchUpload',
            msg`That logo is no longer here. Upload it again.`,
          );
        }
        const before = fieldsIn(await readSettings(db));
        refuseClashes(was, before, { ...before, ...input });
        const fields = Object.entries(input).flatMap(([name, value]) =>
          isDeepStrictEqual(value, before[name]) ? [] : [name],
        );
        await writeSettings(db, input);
        if (fields.length) await record(step, 'settings.change', { fields });
        return settingsView(step);
      }),
  }),
];
