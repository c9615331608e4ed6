// Local storage. Where the browser blocks it, as in some frames, values are kept in memory until the page closes.

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key */
export function loadItem(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`cubilete.${key}`) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} key @param {string} value The empty string deletes the key. */
export function saveItem(key, value) {
  try {
    if (value) localStorage.setItem(`cubilete.${key}`, value);
    else localStorage.removeItem(`cubilete.${key}`);
  } catch {
    unsaved.set(key, value);
  }
}
