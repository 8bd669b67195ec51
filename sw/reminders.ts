import * as v from 'valibot';
import { directionOf, toLocale } from '#domain/locale.ts';
import { reminderMessage } from '#domain/today/reminders/reminder.ts';

declare const self: ServiceWorkerGlobalScope;

async function show(data: unknown): Promise<void> {
  const { title, body, locale, count, tag, path } = v.parse(reminderMessage, data);
  const lang = toLocale(locale);
  const look = { icon: '/icons/icon-192.png', lang, dir: directionOf(lang) };
  await self.registration.showNotification(title, { body, tag, data: path, ...look });
  if (count !== undefined) await navigator.setAppBadge?.(count);
}

/** An open window is only brought forward: she may be typing or listening in it. */
async function openApp(path: unknown): Promise<void> {
  const [open] = await self.clients.matchAll({ type: 'window' });
  await (open
    ? open.focus()
    : self.clients.openWindow(typeof path === 'string' ? path : '/portal'));
}

export function showReminders(): void {
  self.addEventListener('push', (event) => event.waitUntil(show(event.data?.json())));
  self.addEventListener('notificationclick', (event) => {
    /* eslint-disable browsers/floor -- Only a browser that has these sends this event. */
    event.notification.close();
    event.waitUntil(openApp(event.notification.data));
    /* eslint-enable browsers/floor */
  });
}
