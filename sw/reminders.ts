import * as v from 'valibot';
import { directionOf, toLocale } from '#domain/locale.ts';
import { reminderMessage } from '#domain/today/reminders/reminder.ts';

declare const self: ServiceWorkerGlobalScope;

async function show(data: unknown): Promise<void> {
  const { title, body, locale, count, tag } = v.parse(reminderMessage, data);
  const lang = toLocale(locale);
  const look = { icon: '/icons/icon-192.png', lang, dir: directionOf(lang) };
  await self.registration.showNotification(title, { body, tag, ...look });
  await navigator.setAppBadge?.(count);
}

/** An open window is only brought forward: she may be typing or listening in it. */
async function openApp(): Promise<void> {
  const [open] = await self.clients.matchAll({ type: 'window' });
  await (open ? open.focus() : self.clients.openWindow('/portal'));
}

export function showReminders(): void {
  self.addEventListener('push', (event) => event.waitUntil(show(event.data?.json())));
  self.addEventListener('notificationclick', (event) => {
    // eslint-disable-next-line browsers/floor -- Only a browser that has it sends this event.
    event.notification.close();
    event.waitUntil(openApp());
  });
}
