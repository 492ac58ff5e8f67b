const PATHS = {
  home: 'M3 11l9-8 9 8M5.5 9.5V20h5v-6h3v6h5V9.5',
  own: 'M7 4.5v15l12-7.5z',
  daily: 'M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M9 15l2 2 4-4',
  link: 'M3 6h18v13H3zM3 7l9 7 9-7',
  share: 'M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3',
  close: 'M6 6l12 12M18 6L6 18',
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): SVGElement {
  const svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  const path = document.createElementNS('http://www.w3.org/2000/svg', 'path');
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.setAttribute('aria-hidden', 'true');
  path.setAttribute('d', PATHS[name]);
  svg.append(path);
  return svg;
}
