import { useLingui } from '@lingui/react/macro';
import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { DateText } from '#client/i18n/date-text.tsx';
import { IconButton } from '#client/ui/button.tsx';
import { CardTable, type Column } from '#client/ui/card-table.tsx';
import { ConflictBadge } from '#client/widgets/documents/conflicts.tsx';
import { deleteSession } from '#domain/communication/therapy/commands.ts';
import type { Session } from '#domain/communication/therapy/session.ts';
import type { Doc } from '#domain/documents/envelope.ts';
import styles from './archive.module.css';
import { CaseName } from '#client/widgets/communication/case-name.tsx';
import { RatingChange } from '#client/widgets/communication/rating-change.tsx';

interface ArchiveTableProps {
  rows: Doc<Session>[];
  onOpen: (id: string) => void;
}

export function ArchiveTable({ rows, onOpen }: ArchiveTableProps): ReactElement {
  const { t } = useLingui();
  const { remove } = useCommands();
  const columns: Column<Doc<Session>>[] = [
    {
      heading: t`Name`,
      card: 'title',
      cell: (doc) => (
        <button
          type="button"
          aria-haspopup="dialog"
          className={styles.name}
          onClick={() => onOpen(doc.id)}
        >
          <bdi>{doc.data.name}</bdi> <ConflictBadge doc={doc} />
        </button>
      ),
    },
    { heading: t`Case`, cell: ({ data }) => <CaseName id={data.caseId} /> },
    {
      heading: t`Date`,
      cell: ({ data }) => (
        <span className={styles.whole}>
          <DateText date={data.date} />
        </span>
      ),
    },
    {
      heading: t`Strength of the feeling`,
      cell: ({ data }) => <RatingChange session={data} />,
    },
    {
      heading: t`Note`,
      card: 'line',
      cell: ({ data: { note } }) =>
        note && (
          <span dir="auto" className={styles.note}>
            {note}
          </span>
        ),
    },
    {
      heading: t`Delete`,
      card: 'corner',
      cell: ({ id, data: { name } }) => (
        <IconButton
          icon={Trash2}
          label={t`Delete the session with ${name}`}
          onClick={() =>
            remove(deleteSession, { sessionId: id }, t`Deleted the session with ${name}`)
          }
        />
      ),
    },
  ];
  return <CardTable label={t`Sessions`} columns={columns} rows={rows} keyOf={({ id }) => id} />;
}
