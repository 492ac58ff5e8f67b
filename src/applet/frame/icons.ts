/** Strokes on a 24 by 24 grid. */
export const ICONS = {
  undo: 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4',
  hint: 'M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  menu: 'M4 6h16M4 12h16M4 18h16',
  close: 'M6 6l12 12M18 6 6 18',
  pause: 'M8 5v14M16 5v14',
  resume: 'M7 5l12 7-12 7z',
  step: 'M5 5l10 7-10 7zM19 5v14',
  copy: 'M9 9h11v11H9zM15 5V4H4v11h1',
  clear: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
};
