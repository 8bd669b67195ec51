import { useLingui } from '@lingui/react/macro';
import { useEffectEvent, useLayoutEffect } from 'react';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { permissionIn, type Shown } from '#client/offline/views.ts';
import { showToast } from '#client/ui/toast.tsx';
import { locate } from '#domain/documents/parts.ts';
import { kindNamed } from '#domain/documents/registry.ts';

const NOTICE_MS = 8000;

/** The name of the document or of its part, if that is there. */
function nameIn(doc: Shown | undefined, id: string): string | undefined {
  const kind = doc?.deletedAt === null && kindNamed(doc.kind);
  if (!kind) return undefined;
  const title = kind.title(doc.data);
  if (id === doc.id) return title;
  const part = locate(kind.lists, doc.data, id)?.part;
  return part && (typeof part.name === 'string' ? part.name : title);
}

/** Says why an editor has closed, if a sync took away the document or part that it edits. */
export function useRemovalNotice(holderId: string): void {
  const { t } = useLingui();
  const { replica } = useWorkspace();
  const onGone = useEffectEvent(() => {
    const { documents } = replica.state.get();
    for (const [id, former] of replica.former) {
      const current = documents.get(id);
      const name = current === former ? undefined : nameIn(former, holderId);
      if (name === undefined) continue;
      const say = (text: string): void => showToast(text, { tone: 'warning', ms: NOTICE_MS });
      if (!current) say(t`“${name}” was deleted, or is no longer shared with you.`);
      else if (nameIn(current, holderId) === undefined) say(t`“${name}” was deleted elsewhere.`);
      else if (permissionIn(current) === 'read') say(t`You can no longer edit “${name}”.`);
    }
  });
  useLayoutEffect(() => () => onGone(), []);
}
