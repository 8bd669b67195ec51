import { saveFile } from '#client/ui/save-file.ts';
import { localDate } from '#domain/calendar-date.ts';
import { thisDevice } from './device.ts';

/** Starts the name of each device setting that holds a deleted account's file of unsent changes. */
export const UNSENT = 'unsent.';

const kept = () => thisDevice.device.settings.where('name').startsWith(UNSENT);

export async function unsentOfDeleted(): Promise<string[]> {
  return (await kept().toArray()).map(({ value }) => value);
}

export async function discardUnsentOfDeleted(): Promise<void> {
  await kept().delete();
}

export function saveUnsentText(text: string): void {
  const file = new Blob([text], { type: 'application/json' });
  saveFile(file, `masar-unsent-${localDate(Date.now())}.json`);
}
