import { useLingui } from '@lingui/react/macro';
import { useMemo } from 'react';
import { showToast } from '#client/ui/toast.tsx';
import { attempt, AppError } from '#domain/app-error.ts';
import { parseCall, targetOf, toCall } from '#domain/documents/call.ts';
import type { Command } from '#domain/documents/command.ts';
import { restoreDocument, restorePart } from '#domain/documents/commands.ts';
import type { Holder } from '#domain/documents/envelope.ts';
import { errorText } from './error-text.ts';
import { numberRestoredPlaylist } from './restored-playlist.ts';
import { useWorkspace } from './use-workspace.ts';
import type { Workspace } from './workspace.ts';

export interface Commands {
  /** Runs a command. Throws an AppError if it is refused, for a form to show beside its field. */
  submit<Args extends Holder>(command: Command<Args>, args: NoInfer<Args>): void;
  /** Runs a command, and shows a refusal as a toast. Returns whether it ran. */
  run<Args extends Holder>(command: Command<Args>, args: NoInfer<Args>): boolean;
  /** Runs a command that deletes or resets, and says so on a toast with an Undo. */
  remove<Args extends Holder>(command: Command<Args>, args: NoInfer<Args>, message: string): void;
}

function checkGuard(
  { replica, catalogue, account }: Workspace,
  command: Command,
  args: Holder,
  documentId?: string,
): void {
  if (!command.guard) return;
  const invocation = parseCall(toCall(command, args));
  const own = documentId ?? targetOf(invocation, account.userId);
  const { documents } = replica.state.get();
  const siblings = [...documents.values()].filter(
    (doc) =>
      doc.kind === command.kind?.name &&
      doc.id !== own &&
      doc.deletedAt === null &&
      doc.ownerId === account.userId,
  );
  command.guard(invocation.input, {
    own: documents.get(own)?.data,
    siblings,
    catalogue: catalogue.state.get().items ?? [],
  });
}

/** The way that screens change documents. `documentId` is needed for commands that name a part. */
export function useCommands(documentId?: string): Commands {
  const workspace = useWorkspace();
  const { t } = useLingui();
  const undoLabel = t`Undo`;
  return useMemo(() => {
    const submit = (command: Command, args: Holder): void => {
      checkGuard(workspace, command, args, documentId);
      workspace.replica.run(command, args, documentId);
      if (command === restoreDocument)
        numberRestoredPlaylist(workspace.replica, String(args.documentId));
    };
    const run = (command: Command, args: Holder): boolean => {
      const refusal = attempt(() => submit(command, args));
      if (refusal instanceof AppError) showToast(errorText(refusal), { tone: 'error' });
      return !(refusal instanceof AppError);
    };
    const remove = (command: Command, args: Holder, message: string): void => {
      const named = String(args[command.params[0] ?? '']);
      const id = documentId ?? named;
      const target = command.creates === 'reset' ? String(args.id) : named;
      const undo = (): boolean =>
        target === id
          ? run(restoreDocument, { documentId: id })
          : run(restorePart, { documentId: id, partId: target });
      if (run(command, args)) showToast(message, { action: { label: undoLabel, run: undo } });
    };
    return { submit, run, remove };
  }, [workspace, documentId, undoLabel]);
}
