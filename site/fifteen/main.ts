import type { FifteenState } from '../../entries/types/applet-games';
import { openGamePage } from '../play/page';

void openGamePage<FifteenState>({
  tag: 'fifteen-puzzle',
  naming: ['board', 'seed'],
  kindOf: ({ rows, columns }) => ({ rows: String(rows), columns: String(columns) }),
  startOf: (_, { start }) => ({ board: String(start.board).replaceAll(' ', '-') }),
});
