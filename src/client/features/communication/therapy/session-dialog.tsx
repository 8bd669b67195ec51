import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import type { ShownAs } from '#client/data/use-documents.ts';
import { DateText } from '#client/i18n/date-text.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Hint, Stack } from '#client/ui/layout.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { DocumentField } from '#client/widgets/documents/document-field.tsx';
import { DocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { sessionsWith } from '#domain/communication/therapy/archive.ts';
import { editSession } from '#domain/communication/therapy/commands.ts';
import {
  MOST_RATING,
  type Session,
  sessionName,
  sessionNote,
} from '#domain/communication/therapy/session.ts';
import styles from './archive.module.css';
import { CaseName } from './case-name.tsx';
import { RatingChange } from './rating-change.tsx';

interface SessionDialogProps {
  doc: ShownAs<Session>;
  all: ShownAs<Session>[];
  onClose: () => void;
}

const share = (rating: number | null): string => `${(100 * (rating ?? 0)) / MOST_RATING}%`;

function Progress({ doc, all }: Omit<SessionDialogProps, 'onClose'>): ReactElement {
  const { t } = useLingui();
  const title = t`Progress with this person`;
  return (
    <Stack tight>
      <h3>{title}</h3>
      <Hint>
        <Trans>The pale bar is the first rating, and the solid bar is the last.</Trans>
      </Hint>
      <ol aria-label={title} className={styles.progress}>
        {sessionsWith(all, doc.data.name).map(({ id, data }) => (
          <li key={id} aria-current={id === doc.id}>
            <span>
              <DateText date={data.date} /> · <CaseName id={data.caseId} />
            </span>
            <RatingChange session={data} />
            <span
              className={styles.bars}
              style={{ '--first': share(data.firstRating), '--last': share(data.lastRating) }}
            />
          </li>
        ))}
      </ol>
    </Stack>
  );
}

export function SessionDialog({ doc, all, onClose }: SessionDialogProps): ReactElement {
  const { t } = useLingui();
  const { id: sessionId, data } = doc;
  const { submit } = useCommands(sessionId);
  return (
    <Dialog title={t`Therapy session`} onClose={onClose}>
      <DocumentScope doc={doc}>
        <DocumentField
          holderId={sessionId}
          field="name"
          label={t`Client’s name`}
          value={data.name}
          schema={sessionName}
          onSave={(name, was) => submit(editSession, { sessionId, name, was })}
        />
        <DocumentField
          holderId={sessionId}
          field="note"
          type="long"
          label={t`Note`}
          value={data.note}
          schema={sessionNote}
          onSave={(note, was) => submit(editSession, { sessionId, note, was })}
        />
        <Conflicts of={data} />
      </DocumentScope>
      <Progress doc={doc} all={all} />
    </Dialog>
  );
}
