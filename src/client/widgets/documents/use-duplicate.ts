import { useLingui } from '@lingui/react/macro';
import { newId } from '#client/data/device.ts';
import { errorText } from '#client/data/error-text.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { showToast } from '#client/ui/toast.tsx';
import { attempt, AppError } from '#domain/app-error.ts';
import type { Doc } from '#domain/documents/envelope.ts';
import { mapIds } from '#domain/documents/parts.ts';
import { createCommandOf, kindNamed } from '#domain/documents/registry.ts';
import { limits } from '#domain/limits.ts';
import { fitsIn } from '#domain/text/characters.ts';

/** Copies a document that has a `name` into the user's own list, and says so on a toast. */
export function useDuplicate(): (doc: Doc) => void {
  const { t } = useLingui();
  const { replica } = useWorkspace();
  const copyName = (name: string): string => t`${name} (copy)`;
  return ({ kind: kindName, data }) => {
    const kind = kindNamed(kindName);
    const create = kind && createCommandOf(kind);
    if (!create) return;
    const original = kind.title(data);
    const marked = copyName(original);
    const name = fitsIn(marked, limits.line) ? marked : original;
    const content = { ...mapIds(kind.lists, data, newId), id: newId(), name };
    const refusal = attempt(() => replica.run(create, content));
    if (refusal instanceof AppError) showToast(errorText(refusal), { tone: 'error' });
    else showToast(t`Created “${name}”`);
  };
}
