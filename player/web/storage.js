// A browser may refuse its storage, or run out of it. The game then plays on without it.

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(`wend/${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} value Null forgets it.
 * @returns {boolean} Whether it worked.
 */
export function remember(key, value) {
  try {
    if (value === null) {
      localStorage.removeItem(`wend/${key}`);
    } else {
      localStorage.setItem(`wend/${key}`, value);
    }
    return true;
  } catch {
    return false;
  }
}

/**
 * The rest of each key that starts so.
 * @param {string} prefix
 */
export function namesUnder(prefix) {
  const start = `wend/${prefix}`;
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(start) ? [key.slice(start.length)] : []));
  } catch {
    return [];
  }
}
