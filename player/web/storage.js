/**
 * A browser may refuse its storage, or run out of it. The game then plays on without it.
 * @template Result
 * @param {() => Result} use
 * @param {Result} ifRefused
 */
function unlessRefused(use, ifRefused) {
  try {
    return use();
  } catch {
    return ifRefused;
  }
}

/** @type {Host} Every key is kept under "wend/", since other pages may share the storage. */
export const browserHost = {
  getItem: (key) => unlessRefused(() => localStorage.getItem(`wend/${key}`), null),
  setItem: (key, value) =>
    unlessRefused(() => {
      localStorage.setItem(`wend/${key}`, value);
      return true;
    }, false),
  removeItem: (key) =>
    unlessRefused(() => {
      localStorage.removeItem(`wend/${key}`);
      return true;
    }, false),
  keysUnder(prefix) {
    const start = `wend/${prefix}`;
    const keys = unlessRefused(() => Object.keys(localStorage), []);
    return keys.filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
  },
  now: Date.now,
};
