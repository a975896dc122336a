// What one tab remembers from page to page. A browser may forbid storage, and then it remembers nothing.

/** @type {(name: string, value: string) => void} */
export function rememberInTab(name, value) {
  try {
    sessionStorage.setItem(name, value);
  } catch {
    // It is forgotten.
  }
}

/** @type {(name: string) => string | undefined} */
export function recallInTab(name) {
  try {
    return sessionStorage.getItem(name) ?? undefined;
  } catch {
    return undefined;
  }
}
