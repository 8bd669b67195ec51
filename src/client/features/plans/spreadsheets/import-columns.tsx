import { Trans, useLingui } from '@lingui/react/macro';
import { ChevronDown } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Hint } from '#client/ui/layout.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { Select } from '#client/ui/select.tsx';
import { choosableColumns, headings } from '#domain/plans/spreadsheets/columns.ts';
import {
  type Choices,
  type ColumnUse,
  type Field,
  lacksActions,
  type Table,
} from '#domain/plans/spreadsheets/conventions.ts';
import { columnLetter } from '#domain/plans/spreadsheets/sheet.ts';
import styles from './import.module.css';

const choosable: Field[] = ['none', ...choosableColumns];

interface ColumnProps {
  use: ColumnUse;
  onChoose: (field: Field) => void;
}

function ColumnRow({
  use: { index, heading, example, field, doubt },
  onChoose,
}: ColumnProps): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const letter = columnLetter(index);
  const name = heading || t`Column ${letter}`;
  const questions = {
    dates: t`This looks like dates. Which are they?`,
    completion: t`This looks like completion. Is it?`,
    actions: t`Are these the actions?`,
    twin: t`Another column has this heading. What is this one?`,
  };
  return (
    <li>
      <div>
        <bdi>{name}</bdi>
        <Hint>
          <bdi>{example}</bdi>
        </Hint>
      </div>
      <Select
        label={name}
        hideLabel
        value={field ?? ''}
        aria-invalid={Boolean(doubt)}
        onChange={({ target }) => onChoose(choosable.find((one) => one === target.value) ?? 'none')}
      >
        {!field && <option value="" disabled>{t`Not chosen`}</option>}
        {field && !choosable.includes(field) && (
          <option value={field}>{t`As its app means it`}</option>
        )}
        <option value="none">{t`Leave out`}</option>
        {choosableColumns.map((column) => (
          <option key={column} value={column}>
            {headings[column][locale]}
          </option>
        ))}
      </Select>
      {doubt && <Notice tone="warning">{questions[doubt]}</Notice>}
    </li>
  );
}

interface ColumnsProps {
  table: Table;
  choices: Choices;
  onChange: (choices: Choices) => void;
}

/** Which column became which field, in brief. Unfolded, each can be changed. */
export function ImportColumns({ table, choices, onChange }: ColumnsProps): ReactElement {
  const { t } = useLingui();
  const { app, headerRow, rows, columns } = table;
  const isAsking = lacksActions(table) || columns.some(({ doubt }) => doubt);
  // It opens for a question, and stays open once that is answered.
  const [open, setOpen] = useState(isAsking);
  if (isAsking && !open) setOpen(true);
  const chosen = new Map(choices.columns);

  function choose({ index }: ColumnUse, field: Field): void {
    const letter = columnLetter(index);
    const others = [...chosen].filter(([name]) => name !== letter);
    onChange({ ...choices, columns: [...others, [letter, field]] });
  }

  return (
    <details
      className={styles.columns}
      open={open}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        <strong>
          {app ? t`Columns, as ${app} exports them` : t`Columns`} <ChevronDown />
        </strong>
        <Summary columns={columns} />
      </summary>
      {lacksActions(table) && (
        <Notice tone="warning">
          <Trans>Which column holds the actions? Choose Action beside it.</Trans>
        </Notice>
      )}
      <Select
        label={t`Row of headings`}
        value={choices.headerRow ?? headerRow}
        onChange={({ target }) =>
          onChange({ ...choices, headerRow: Number(target.value), columns: [] })
        }
      >
        <option value={0}>{t`No headings`}</option>
        {rows.map(({ number, text }) => (
          <option key={number} value={number}>{t`Row ${number}: ${text}`}</option>
        ))}
      </Select>
      <ul>
        {columns.map((use) => (
          <ColumnRow key={use.index} use={use} onChoose={(field) => choose(use, field)} />
        ))}
      </ul>
    </details>
  );
}

function Summary({ columns }: Pick<Table, 'columns'>): ReactElement {
  const locale = useLocale();
  return (
    <small>
      {columns.map(({ index, heading, field }) => {
        if (!field || field === 'none') return null;
        const column = choosableColumns.find((one) => one === field);
        return (
          <span key={index}>
            {column && `${headings[column][locale]}: `}
            <bdi>{heading || columnLetter(index)}</bdi>
          </span>
        );
      })}
    </small>
  );
}
