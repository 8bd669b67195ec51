import { msg } from '@lingui/core/macro';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useLocale } from '#client/i18n/use-locale.ts';
import { AppError } from '#domain/app-error.ts';
import { type ReminderReply, reminderReply } from '#domain/today/reminders/reminder.ts';
import { useNow } from './use-now.ts';
import { useWorkspace } from './use-workspace.ts';
import type { Workspace } from './workspace.ts';

const queryKey = ['reminder'];

export const canPush = 'PushManager' in window && 'Notification' in window;

const deviceZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

async function pushManager(): Promise<PushManager> {
  return (await navigator.serviceWorker.ready).pushManager;
}

export function useReminder(enabled = true): UseQueryResult<ReminderReply> {
  const { api } = useWorkspace();
  return useQuery({ queryKey, queryFn: () => api.json('/reminder', reminderReply), enabled });
}

/** Subscribes this browser, or takes the subscription that it has. */
async function subscribe(applicationServerKey: string): Promise<PushSubscription> {
  const manager = await pushManager();
  const options = { userVisibleOnly: true, applicationServerKey };
  return manager.subscribe(options).catch(async (error: unknown) => {
    // A subscription made with another server's key must be removed first.
    if (!(await (await manager.getSubscription())?.unsubscribe())) throw error;
    return manager.subscribe(options);
  });
}

export async function askToNotify(publicKey: string): Promise<PushSubscription> {
  if ((await Notification.requestPermission()) !== 'granted') {
    const text = msg`Notifications are blocked. Allow them for Masar in your browser’s settings.`;
    throw new AppError(403, 'notificationsBlocked', text);
  }
  return subscribe(publicKey).catch(() => {
    const text = msg`Your browser could not reach its notification service. Connect, and try again.`;
    throw new AppError(503, 'noPushService', text);
  });
}

/** `time` is the daily reminder's. With null this device gets only those of actions. */
export async function saveReminder(
  { api, queries }: Workspace,
  subscription: PushSubscription,
  time: string | null,
  comments?: boolean,
): Promise<void> {
  const json = { subscription, time, comments, timeZone: deviceZone() };
  queries.setQueryData(
    queryKey,
    await api.json('/reminder', reminderReply, { method: 'PUT', json }),
  );
}

export async function endReminder({ api, queries }: Workspace): Promise<void> {
  queries.setQueryData(queryKey, await api.json('/reminder', reminderReply, { method: 'DELETE' }));
}

/** Keeps the reminder at her hour after a flight, in her language, and at the browser's address. */
export function useReminderRefresh(): void {
  const workspace = useWorkspace();
  const locale = useLocale();
  const { data } = useReminder(canPush && Notification.permission === 'granted');
  // Each tick of the clock looks again, which also retries what failed offline.
  const now = useNow();
  useEffect(() => {
    async function follow({ publicKey, reminder }: ReminderReply): Promise<void> {
      if (!reminder) return;
      const subscription = await subscribe(publicKey);
      const isCurrent =
        reminder.endpoint === subscription.endpoint &&
        reminder.timeZone === deviceZone() &&
        reminder.locale === locale;
      if (!isCurrent) await saveReminder(workspace, subscription, reminder.time);
    }
    if (data) follow(data).catch(() => undefined);
  }, [data, locale, now, workspace]);
}
