import { DeviceDb } from '#client/offline/device-db.ts';
import { openTabChannel } from '#client/offline/tab-channel.ts';
import { syncInBackground } from './background-sync.ts';
import { serveDownloads } from './media.ts';
import { showReminders } from './reminders.ts';
import { serveShell } from './shell.ts';

const device = new DeviceDb();
const reloadDownloads = serveDownloads(device);
const tabs = openTabChannel((what) => {
  if (what === 'downloads' || what === 'account') reloadDownloads();
});
serveShell();
showReminders();
syncInBackground(device, tabs);
