import { Trans, useLingui } from '@lingui/react/macro';
import { GitCompareArrows } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Button } from '#client/ui/button.tsx';
import { Hint } from '#client/ui/layout.tsx';
import { Badge } from '#client/ui/notice.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { dismissConflict, reopenConflict, restoreConflict } from '#domain/documents/commands.ts';
import type { Author, Conflict, Doc, Holder } from '#domain/documents/envelope.ts';
import { alongWith } from '#domain/documents/field-edits.ts';
import { openConflicts } from '#domain/documents/open-conflicts.ts';
import { partIdOf } from '#domain/documents/parts.ts';
import { kindNamed } from '#domain/documents/registry.ts';
import styles from './conflicts.module.css';
import { useDocumentScope } from './document-scope.tsx';
import { FieldValue } from './field-value.tsx';

function Writer({ author }: { author: Author | null }): ReactElement {
  const { t } = useLingui();
  const { userId, deviceId } = useWorkspace().account;
  const { ownerId, ownerName } = useDocumentScope();
  let who = author ? author.name || t`Someone else` : t`Another device`;
  if (author?.userId === ownerId) who = ownerName;
  if (author?.userId === userId)
    who = author.deviceId === deviceId ? t`You, on this device` : t`You, on another device`;
  const device = author?.deviceId !== deviceId && author?.deviceName;
  return (
    <Hint>
      <bdi>{who}</bdi> {device && <bdi>({device})</bdi>}
    </Hint>
  );
}

/** The next card slides under the finger, so the second half of a double tap must not settle it. */
const SETTLE_PAUSE_MS = 500;
let lastSettledAt = -Infinity;

function ConflictCard({ conflict, of }: { conflict: Conflict; of: Holder }): ReactElement {
  const { t, i18n } = useLingui();
  const { documentId, kindName } = useDocumentScope();
  const { run } = useCommands(documentId);
  const { partId, field, value, along } = conflict;
  const kind = kindNamed(kindName);
  const current = of[field] ?? null;
  const named = { documentId, partId, field, value, along };
  const fieldLabel = kind?.fields[field] ?? kind?.toggles?.[field];
  const label = fieldLabel ? i18n._(fieldLabel) : field;
  function settle(restoring: boolean): void {
    if (performance.now() - lastSettledAt < SETTLE_PAUSE_MS) return;
    lastSettledAt = performance.now();
    const displaced = { ...named, value: current, along: kind && alongWith(kind, of, field).along };
    const write = (version: typeof named, was: unknown): boolean =>
      run(restoreConflict, { ...version, was: { [field]: was } });
    const undo = (): boolean =>
      (!restoring || write(displaced, value)) && run(reopenConflict, named);
    if (restoring ? write(named, current) : run(dismissConflict, named)) {
      showToast(t`Kept one version of ${label}`, { action: { label: t`Undo`, run: undo } });
    }
  }
  const title = t`${label}: two versions`;
  return (
    <div role="group" aria-label={title} className={styles.conflict} data-conflict={documentId}>
      <p className={styles.title}>
        <GitCompareArrows /> {title}
      </p>
      <div className={styles.version}>
        <p>
          <FieldValue value={current} />
        </p>
        <Writer author={conflict.winner} />
        <Button onClick={() => settle(false)}>
          <Trans>Keep the current one</Trans>
        </Button>
      </div>
      <div className={styles.version}>
        <p>
          <FieldValue value={value} />
        </p>
        <Writer author={conflict.author} />
        <Button onClick={() => settle(true)}>
          <Trans>Restore this one</Trans>
        </Button>
      </div>
    </div>
  );
}

/** Shows the conflicts of a document's data, or of one part. Draw it under their fields. */
export function Conflicts({ of }: { of: Holder }): ReactElement[] {
  const partId = partIdOf(of);
  return useDocumentScope()
    .conflicts.filter((conflict) => conflict.partId === partId)
    .map((conflict) => (
      <ConflictCard
        key={JSON.stringify([conflict.field, conflict.value, conflict.author])}
        conflict={conflict}
        of={of}
      />
    ));
}

/** Marks a document in a list, so that its conflicts get found. */
export function ConflictBadge({ doc }: { doc: Doc }): ReactElement | null {
  if (openConflicts(doc).length === 0) return null;
  return (
    <Badge tone="warning">
      <GitCompareArrows /> <Trans>Two versions</Trans>
    </Badge>
  );
}
