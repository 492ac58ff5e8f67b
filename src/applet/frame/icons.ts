/** Strokes on a 24 by 24 grid. */
export const ICONS = {
  undo: 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4',
  hint: 'M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  menu: 'M4 6h16M4 12h16M4 18h16',
  close: 'M6 6l12 12M18 6 6 18',
  pause: 'M8 5v14M16 5v14',
  resume: 'M7 5l12 7-12 7z',
  step: 'M9 5l7 7-7 7',
  stepBack: 'M15 5l-7 7 7 7',
  copyLog: 'M9 9h11v11H9zM15 5V4H4v11h1',
  clearLog: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  log: 'M5 3h14v18H5zM9 8h6M9 12h6M9 16h3',
  fullScreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  leaveFullScreen: 'M4 9h5V4M15 4v5h5M20 15h-5v5M9 20v-5H4',
};
