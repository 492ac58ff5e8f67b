// A browser may forbid storage, or have no room left. The site then works, and only forgets.

/** @typedef {'localStorage' | 'sessionStorage'} Area */

/**
 * @param {Area} area
 * @param {string} name
 * @returns {string | null}
 */
export function recall(area, name) {
  try {
    return window[area].getItem(`applet-games:${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {Area} area
 * @param {string} name
 * @param {string} value
 */
export function remember(area, name, value) {
  try {
    window[area].setItem(`applet-games:${name}`, value);
  } catch {
    // Forgotten, then.
  }
}
