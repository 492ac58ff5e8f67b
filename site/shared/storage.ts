// A browser may forbid storage, or have no room left. The site then works, and only forgets.

export function recall(name: string): string | null {
  try {
    return localStorage.getItem(`applet-games:${name}`);
  } catch {
    return null;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(`applet-games:${name}`, value);
  } catch {
    // Forgotten, then.
  }
}
