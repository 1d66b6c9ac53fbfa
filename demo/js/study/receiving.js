/** The ways in which a text reaches Study: typed into its form, pasted or dropped anywhere, or opened as a file. */

import { find, messageOf } from "../dom.js";

/** One byte more than `readMatch` takes, so that it refuses a larger file, and the rest is never read. */
const MOST_BYTES = 64 * 1024 + 1;

const main = find("main", HTMLElement);
const field = find("#text", HTMLTextAreaElement);
const chooser = find("#file", HTMLInputElement);
const problem = find("#text-problem", HTMLElement);

/**
 * @param {(text: string) => Promise<void>} open It rejects with the cause, and then has changed nothing.
 * @returns {void}
 */
export function receiveTexts(open) {
  /**
   * @param {string | File} source
   * @returns {Promise<void>}
   */
  async function receive(source) {
    problem.textContent = "";
    try {
      await open(source instanceof File ? await source.slice(0, MOST_BYTES).text() : source);
      scrollTo(0, 0);
    } catch (error) {
      problem.textContent = `${source instanceof File ? source.name : "That"} cannot be opened: ${messageOf(error)}.`;
      problem.scrollIntoView({ block: "nearest" });
    }
  }

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   * @returns {void}
   */
  function receiveTransfer(event, data) {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    // Text that is put into the field may be only a part, and waits for the button.
    if (!file && (!text || event.target === field)) return;
    event.preventDefault();
    void receive(file ?? text ?? "");
  }

  find("#opening", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    void receive(field.value);
  });
  find("#choose-file", HTMLElement).addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    const [file] = chooser.files ?? [];
    if (file) void receive(file);
    // The same file can then be opened again, after it has been put right.
    chooser.value = "";
  });
  addEventListener("paste", (event) => receiveTransfer(event, event.clipboardData));
  addEventListener("drop", (event) => receiveTransfer(event, event.dataTransfer));
  addEventListener("dragover", (event) => {
    event.preventDefault();
    main.classList.add("receiving");
  });
  for (const type of ["dragleave", "drop"]) addEventListener(type, () => main.classList.remove("receiving"));
}
