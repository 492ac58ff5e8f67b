import { shell as en } from '../languages/en/shell';
import { shell as fr } from '../languages/fr/shell';
import { catalogue } from './catalogue';

/** What every game says. */
export const shellWords = catalogue('shell', { fr, en });
export const { say } = shellWords;

/** Both games log a win with the Fifteen applet's line. */
export const WIN_LINE = say('winLine');
