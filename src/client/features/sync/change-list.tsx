import { Trans, useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { formatMoment } from '#client/i18n/format.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import { Hint, Rows } from '#client/ui/layout.tsx';
import { FieldValue } from '#client/widgets/documents/field-value.tsx';
import { describeChange, type OutboxRow, typedFields } from '#domain/sync/outbox-row.ts';

const PAGE = 50;

/** Changes in plain words, oldest first, with whatever else was typed in each. */
export function ChangeList({ rows }: { rows: OutboxRow[] }): ReactElement {
  const { i18n } = useLingui();
  const locale = useLocale();
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      <Rows>
        {rows.slice(0, shown).map((row) => (
          <li key={row.key}>
            <div>
              <p>{i18n._(describeChange(row))}</p>
              {typedFields(row).map(({ field, label, value }) => (
                <p key={field}>
                  {i18n._(label)}: <FieldValue value={value} />
                </p>
              ))}
              <Hint>{formatMoment(row.at, locale)}</Hint>
            </div>
          </li>
        ))}
      </Rows>
      {rows.length > shown && (
        <Button onClick={() => setShown(shown + PAGE)}>
          <Trans>Show more</Trans>
        </Button>
      )}
    </>
  );
}
