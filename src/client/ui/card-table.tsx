import type { ReactElement, ReactNode } from 'react';
import styles from './card-table.module.css';

export interface Column<Row> {
  heading: string;
  cell: (row: Row) => ReactNode;
  /** The cell's place in a phone's card. By default it flows inline with the others. */
  card?: 'title' | 'line' | 'corner';
}

interface CardTableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  keyOf: (row: Row) => string;
}

/** A table whose rows are cards on a phone. It states its roles, which Safari drops with the layout. */
export function CardTable<Row>({ label, columns, rows, keyOf }: CardTableProps<Row>): ReactElement {
  return (
    <table role="table" aria-label={label} className={styles.table}>
      <thead role="rowgroup">
        <tr role="row">
          {columns.map(({ heading }) => (
            <th key={heading} role="columnheader" scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody role="rowgroup">
        {rows.map((row) => (
          <tr key={keyOf(row)} role="row">
            {columns.map(({ heading, cell, card }) => (
              <td key={heading} role="cell" data-card={card ?? 'run'}>
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
