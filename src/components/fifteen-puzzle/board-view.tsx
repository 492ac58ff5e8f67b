import { h, type FunctionalComponent, type VNode } from '@stencil/core';
import { GAP, cellAt, type Board } from '../../fifteen/board';
import { TRAVEL, tilesMovedBy, type Slide } from '../../fifteen/moves';
import type { Language } from '../../game/catalogue';
import { RIM, transformTo } from './geometry';
import type { FifteenInput } from './input';
import { say } from '../../fifteen/words';

interface Props {
  board: Board;
  isWon: boolean;
  hint: Slide | null;
  input: FifteenInput;
  picture: HTMLImageElement | null;
  hasNumbers: boolean;
  language: Language;
}

/** Beyond this many rows or columns, the board takes all the width that it can get. */
const ROOMY_SIDE = 6;

export const BoardView: FunctionalComponent<Props> = (props) => {
  const { board, isWon, input, picture, hasNumbers, language } = props;
  const { rows, columns } = board;
  const measures = {
    '--_across': String(columns + 2 * RIM),
    '--_down': String(rows + 2 * RIM),
    '--_rim': String(RIM),
    '--_digits': String(Math.max(2, String(rows * columns - 1).length)),
    ...(picture && pictureMeasures(board, picture)),
  };
  const isDense = Math.max(rows, columns) > ROOMY_SIDE;
  return (
    <div key="stage" class={{ stage: true, dense: isDense }} style={measures}>
      <div
        part="board"
        class={{ won: isWon, pictured: !!picture, numberless: !hasNumbers }}
        role="application"
        aria-label={say('board')(language)}
        tabindex={0}
        {...input.pointerHandlers}
      >
        <div key={`${rows}x${columns}`} class="tiles" aria-hidden="true">
          {tiles(props)}
        </div>
      </div>
      {readableTable(board, language)}
    </div>
  );
};

/** In the order of their numbers, so that a move changes transforms and never the tree. */
function tiles({ board, hint, input: { drag }, picture }: Props): VNode[] {
  const held = drag ? tilesMovedBy(board, drag.slide) : [];
  const hinted = hint && tilesMovedBy(board, hint).at(-1);
  const nodes = new Array<VNode>(board.tiles.length - 1);
  board.tiles.forEach((tile, index) => {
    if (tile === GAP) return;
    let { row, column } = cellAt(board, index);
    const isHeld = drag !== null && held.includes(tile);
    if (isHeld) {
      row += TRAVEL[drag.slide.direction].row * drag.progress;
      column += TRAVEL[drag.slide.direction].column * drag.progress;
    }
    const home = picture && cellAt(board, tile - 1);
    nodes[tile - 1] = (
      <div
        part="tile"
        class={{ home: index === tile - 1, held: isHeld }}
        data-hint={tile === hinted ? hint?.direction : undefined}
        style={{
          transform: transformTo({ row, column }),
          ...(home && { '--_row': String(home.row), '--_column': String(home.column) }),
        }}
      >
        {tile}
      </div>
    );
  });
  return nodes;
}

/** The picture covers the grid and keeps its shape. Its size and its overhang are in cells. */
function pictureMeasures({ rows, columns }: Board, image: HTMLImageElement): object {
  const shape = image.naturalWidth / image.naturalHeight;
  const width = Math.max(columns, rows * shape);
  return {
    '--_picture': `url("${CSS.escape(image.src)}")`,
    '--_picture-width': String(width),
    '--_picture-left': String((width - columns) / 2),
    '--_picture-top': String((width / shape - rows) / 2),
  };
}

/** The board takes the arrow keys, so a screen reader browses this twin of it. */
function readableTable({ rows, columns, tiles }: Board, language: Language): VNode {
  const gap = say('gap')(language);
  return (
    <div class="unseen" role="table" aria-label={say('tiles')(language)}>
      {Array.from({ length: rows }, (_, row) => (
        <div role="row">
          {tiles.slice(row * columns, (row + 1) * columns).map((tile) => (
            <div role="cell">{tile === GAP ? gap : tile}</div>
          ))}
        </div>
      ))}
    </div>
  );
}
