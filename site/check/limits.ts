export const MEGABYTE = 2 ** 20;

/** Room for the longest save that the games read, and for a game's page with its picture. */
export const MAX_FILE_MB = 4;
export const MAX_ZIP_MB = 50;
export const MAX_UNPACKED_MB = 100;
/** Of files in a zip, and of results in one text. */
export const MAX_ENTRIES = 1000;
