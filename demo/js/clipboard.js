/**
 * Copies an element's text, or else selects it.
 *
 * @param {HTMLElement} source
 * @returns {Promise<boolean>} Whether it was copied.
 */
export async function copyOrSelect(source) {
  try {
    await navigator.clipboard.writeText(source.textContent ?? "");
    return true;
  } catch {
    // A page that is not served securely has no clipboard, and a visitor may refuse it.
    getSelection()?.selectAllChildren(source);
    return false;
  }
}

/**
 * @param {HTMLElement} source
 * @returns {Promise<string>} A sentence that says whether its text was copied or selected.
 */
export async function copyText(source) {
  return (await copyOrSelect(source)) ? "Copied." : "The browser would not copy it. It is selected for you to copy.";
}
