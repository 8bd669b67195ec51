import * as v from 'valibot';
import { defaultSettings, operatorSettings, type SiteSettings } from '#domain/site/settings.ts';
import { type Route, route } from '../../http/route.ts';
import type { Services } from '../../services.ts';

async function readSettings({ db, payments, config }: Services): Promise<SiteSettings> {
  const rows = await db.selectFrom('settings').selectAll().execute();
  return {
    ...defaultSettings,
    ...Object.fromEntries(rows.map(({ name, value }) => [name, JSON.parse(value)])),
    paymentMethods: [...(payments ? ['card' as const] : []), ...defaultSettings.paymentMethods],
    analyticsUrl: config.MASAR_ANALYTICS_URL ?? null,
  };
}

export const routes: Route[] = [
  route({
    route: 'GET /settings',
    access: 'public',
    summary: 'The operator’s links and bank instructions, and the payment methods on offer',
    handle: readSettings,
  }),
  route({
    route: 'PUT /admin/settings',
    access: 'admin',
    summary: 'Change the settings that the body names',
    input: v.partial(operatorSettings),
    handle: async (context) => {
      const rows = Object.entries(context.input).map(([name, value]) => {
        return { name, value: JSON.stringify(value) };
      });
      if (rows.length) {
        await context.db
          .insertInto('settings')
          .values(rows)
          .onConflict((conflict) =>
            conflict.column('name').doUpdateSet(({ ref }) => ({ value: ref('excluded.value') })),
          )
          .execute();
      }
      return readSettings(context);
    },
  }),
];
