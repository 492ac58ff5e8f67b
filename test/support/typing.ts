/** What people and their editors do to a text without meaning to change it. */
export const HABITS = [
  ['in lower case', (text) => text.toLowerCase()],
  ['in upper case', (text) => text.toUpperCase()],
  ['with extra spaces', (text) => `  ${text.replaceAll(' ', '   ')}  `],
  ['with tabs', (text) => text.replaceAll(' ', '\t')],
  ['with non-breaking spaces', (text) => text.replaceAll(' ', '\u00a0')],
  ['with narrow non-breaking spaces', (text) => text.replaceAll(' ', '\u202f')],
  ['with typographic dashes', (text) => text.replaceAll('-', '\u2013')],
  ['with CRLF line ends', (text) => `${text}\n`.replaceAll('\n', '\r\n')],
  ['with blank lines', (text) => `\n${text}\n`.replaceAll('\n', '\n \n')],
  ['with a byte-order mark', (text) => `\ufeff${text}`],
  ['with direction marks', (text) => `\u202a\u200e${text}\u202c`],
  ['with zero-width spaces', (text) => text.replaceAll(' ', ' \u200b')],
];
