import { useLingui } from '@lingui/react/macro';
import { ChartLine, Table2 } from 'lucide-react';
import { type ReactElement, type ReactNode, useId, useState } from 'react';
import { IconButton } from '../button.tsx';
import styles from './chart-card.module.css';

export interface ChartTable {
  headings: string[];
  /** Called only while the table shows. A row's first cell names it. */
  rows: () => string[][];
}

function Figures({ title, table }: { title: string; table: ChartTable }): ReactElement {
  return (
    <div role="region" aria-label={title} tabIndex={0} className={styles.figures}>
      <table>
        <thead>
          <tr>
            {table.headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.rows().map(([name, ...cells], row) => (
            <tr key={row}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A chart's frame, of one height, with a switch to the same figures as a table. */
export function ChartCard({
  title,
  table,
  children,
}: {
  title: string;
  table?: ChartTable;
  children: ReactNode;
}): ReactElement {
  const { t } = useLingui();
  const titleId = useId();
  const [asTable, setAsTable] = useState(false);
  return (
    <figure aria-labelledby={titleId} className={styles.card}>
      <figcaption>
        <span id={titleId}>{title}</span>
        {table && (
          <IconButton
            icon={asTable ? ChartLine : Table2}
            label={asTable ? t`Show as a chart` : t`Show as a table`}
            onClick={() => setAsTable(!asTable)}
          />
        )}
      </figcaption>
      {table && asTable ? <Figures title={title} table={table} /> : children}
    </figure>
  );
}
