/** Moodle's folder, or the start of its file name: `First Last_123_assignsubmission_file_`. */
const MOODLE = /(?:^|\/)([^/]+?)_\d+_assignsubmission_/;

/** What the games and the browser put in a download's name, which says nothing of its sender. */
const BOILERPLATE = /fifteen(-puzzle)?|spider(-marne)?|\(\d+\)|\d{4}-\d\d-\d\d[\dT_-]*/gi;

/** Notepad adds its own after the game's. */
const EXTENSIONS = /(\.json)?\.\w+$/i;

const LONGEST_NAME = 120;

export function tidyName(name: string): string {
  return name.slice(0, LONGEST_NAME).normalize().replace(/\s+/g, ' ').trim();
}

/** The name that a platform put in a path. The student cannot choose it. */
export function platformName(path: string): string {
  return tidyName(MOODLE.exec(path)?.[1] ?? '');
}

/** The name that a path suggests: that of its first folder or file to say anything. */
export function nameInPath(path: string): string {
  const steps = path.replace(EXTENSIONS, '').split('/');
  const names = steps.map((step) =>
    tidyName(step.replace(BOILERPLATE, '').replaceAll('_', ' ')).replace(/^[ .-]+|[ .-]+$/g, ''),
  );
  return names.find(Boolean) ?? '';
}

/** The folders in which all these paths lie, such as `class/group 1/`. They name nobody. */
export function commonFolder(paths: readonly string[]): string {
  let folder = paths[0].slice(0, paths[0].lastIndexOf('/') + 1);
  while (!paths.every((path) => path.startsWith(folder))) folder = folder.replace(/[^/]*\/$/, '');
  return folder;
}
