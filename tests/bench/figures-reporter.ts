import { cpus, loadavg } from 'node:os';

function markdown(lines) {
  const widths = lines[0].map((_, at) => Math.max(...lines.map((cells) => cells[at].length)));
  const rule = widths.map((width) => '-'.repeat(width));
  return [lines[0], rule, ...lines.slice(1)]
    .map((cells) => `| ${cells.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`)
    .join('\n');
}

const distinct = (figures, key) => [...new Set(figures.map((figure) => figure[key]))];

/** Prints what `record` was given as tables, each figure with its ratio to the first row's. */
export default class FiguresReporter {
  figures = [];

  onTestEnd({ annotations }) {
    for (const { type, description } of annotations) {
      if (type === 'figure') this.figures.push(JSON.parse(description));
    }
  }

  onEnd() {
    for (const table of distinct(this.figures, 'table')) {
      const figures = this.figures.filter((figure) => figure.table === table);
      const [rows, columns] = [distinct(figures, 'row'), distinct(figures, 'column')];
      const valueAt = (row, column) =>
        figures.find((one) => one.row === row && one.column === column)?.value;
      const cell = (row, column) => {
        const [value, baseline] = [valueAt(row, column), valueAt(rows[0], column)];
        if (value === undefined) return '';
        const ratio = row !== rows[0] && baseline ? ` (${(value / baseline).toPrecision(3)}x)` : '';
        return Math.round(value) + ratio;
      };
      const lines = rows.map((row) => [row, ...columns.map((column) => cell(row, column))]);
      console.log(`\n${table}\n\n${markdown([['', ...columns], ...lines])}`);
    }
    const machine = `${cpus().length} x ${cpus()[0].model}`;
    console.log(`\n${machine}, Node ${process.version}, load ${loadavg()[1].toFixed(1)}`);
  }
}
