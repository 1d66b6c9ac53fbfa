/**
 * Copies an element's text, or else selects it. Resolves to a sentence that says which.
 *
 * @param {HTMLElement} source
 * @returns {Promise<string>}
 */
export async function copyText(source) {
  try {
    await navigator.clipboard.writeText(source.textContent ?? "");
    return "Copied.";
  } catch {
    // A page that is not served securely has no clipboard, and a visitor may refuse it.
    getSelection()?.selectAllChildren(source);
    return "The browser would not copy it. It is selected for you to copy.";
  }
}
