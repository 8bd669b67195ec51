import { useMemo } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { useAllDocuments } from '#client/data/use-documents.ts';
import type { Step } from '#domain/clients/regroup.ts';
import { type RosterEntry, rosterOf } from '#domain/clients/roster.ts';

export function useRoster(): RosterEntry[] {
  const documents = useAllDocuments();
  return useMemo(() => rosterOf(documents.values()), [documents]);
}

/** Runs commands until one is refused. Returns whether all ran. */
export function useSteps(): (steps: Step[]) => boolean {
  const { run } = useCommands();
  return (steps) => steps.every(({ command, args }) => run(command, args));
}
