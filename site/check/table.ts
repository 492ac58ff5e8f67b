import { create } from '../shared/dom';
import { columnsOf, hasWon, nameOf, OUTCOME_COLUMNS, type Column } from './columns';
import type { Row } from './rows';
import { texts } from './texts';

export function drawTable(
  table: HTMLElement,
  rows: readonly Row[],
  replay: (row: Row) => void,
): void {
  const columns = columnsOf(rows, [...OUTCOME_COLUMNS, 'time', 'mark', 'notes']);
  const heading = (name: string, text: string): HTMLElement =>
    create('th', { scope: 'col', class: name }, text);
  const headings = [
    heading('name', texts().columns.name),
    ...columns.map((column) => heading(column.name, column.heading)),
    heading('replay', texts().columns.replay),
  ];
  table.hidden = rows.length === 0;
  table.replaceChildren(
    create('thead', {}, create('tr', {}, ...headings)),
    create('tbody', {}, ...rows.map((row) => lineOf(row, columns, replay))),
  );
}

function lineOf(row: Row, columns: readonly Column[], replay: (row: Row) => void): HTMLElement {
  const name = create('th', { scope: 'row', class: 'name' }, create('bdi', {}, nameOf(row)));
  if (row.path) name.append(create('small', { title: row.path }, row.path));

  // A reason has the room of the figures that it replaces.
  const shown = row.result ? columns : columns.filter((column) => column.name === 'notes');
  const colspan = String(columns.length / shown.length);
  const cells = shown.map((column) => {
    const attributes = { class: column.name, 'data-heading': column.heading, colspan };
    return create('td', attributes, String(column.cell(row) ?? ''));
  });
  const action = create('td', { class: 'replay' });
  if (row.result) {
    const attributes = { class: 'button', 'aria-label': texts().replayOf(nameOf(row)) };
    const button = create('button', attributes, texts().columns.replay);
    button.addEventListener('click', () => replay(row));
    action.append(button);
  }

  const line = create('tr', {}, name, ...cells, action);
  line.classList.toggle('unread', !row.result);
  line.classList.toggle('other-game', row.isAssigned === false);
  line.classList.toggle('winner', hasWon(row) && row.isAssigned !== false);
  return line;
}
