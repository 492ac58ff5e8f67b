export type Cell = string | number | undefined;

/** Without it, Excel does not take the file for UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';

export function csvOf(lines: readonly (readonly Cell[])[], separator: string): string {
  return BYTE_ORDER_MARK + lines.map((cells) => `${cells.map(field).join(separator)}\r\n`).join('');
}

function field(cell: Cell = ''): string {
  if (typeof cell === 'number' || cell === '') return String(cell);
  // A spreadsheet runs `=…` as a formula and turns `007` or `3-4` into a number, even in quotes.
  const text = /^\p{L}/u.test(cell) ? cell : `'${cell}`;
  return `"${text.replaceAll('"', '""')}"`;
}
