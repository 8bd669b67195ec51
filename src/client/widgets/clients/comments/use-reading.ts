import { useEffect, useState } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { readComments } from '#domain/accounts/preferences/commands.ts';
import type { Doc } from '#domain/documents/envelope.ts';

/** Marks a plan's or an action's comments as read while the page shows. Gives those that were unread in this visit. */
export function useReading(about: string, unread: Doc[]): ReadonlySet<string> {
  const { run } = useCommands();
  const [fresh, setFresh] = useState<ReadonlySet<string>>(new Set());
  if (unread.some(({ id }) => !fresh.has(id)))
    setFresh(new Set([...fresh, ...unread.map(({ id }) => id)]));
  const upTo = unread.reduce((latest, { createdAt }) => Math.max(latest, createdAt), 0);
  useEffect(() => {
    if (!upTo) return undefined;
    const mark = (): void => void (document.hidden || run(readComments, { about, upTo }));
    mark();
    document.addEventListener('visibilitychange', mark);
    return () => document.removeEventListener('visibilitychange', mark);
  }, [run, about, upTo]);
  return fresh;
}
