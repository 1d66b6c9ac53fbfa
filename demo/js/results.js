/** The page where a teacher pastes the codes that pupils have handed in. */

/** @import { Receipt, Refusal } from "./results/register.js" */

import { create, find, messageOf } from "./dom.js";
import { download, fileName } from "./download.js";
import { readWork, writeCode } from "./homework/code.js";
import { LinkError, readHomework, writeFragment } from "./homework/link.js";
import { onRemembered } from "./memory.js";
import { LONGEST_TEXT, Register } from "./results/register.js";
import { toCsv } from "./results/summary.js";
import { showTable } from "./results/table.js";
import { counted, titleOf } from "./teach/describe.js";
import { acceptPastedLink, eraseCodes, keepCodes, keptCodes, shelve, shelved, showLibrary } from "./teach/library.js";

const MOST_REFUSALS_SHOWN = 100;
const ADVICE = {
  "cut off": "is cut off. Ask for it again.",
  altered: "is damaged. Ask for it again.",
  newer: "is from a newer version of this site.",
  "other homework": "is for other homework.",
};

const field = find("#codes", HTMLTextAreaElement);
const files = find("#files", HTMLInputElement);
const status = find("#status", HTMLElement);
const problem = find("#problem", HTMLElement);
const refusals = find("#refusals", HTMLElement);

/** Changes to the register wait their turn, since each takes a while. */
let queue = Promise.resolve();

/**
 * @param {() => Promise<void>} job
 * @returns {void}
 */
function inTurn(job) {
  queue = queue.then(job).catch((error) => {
    status.textContent = "";
    problem.textContent = messageOf(error);
  });
}

/**
 * @param {Refusal} refusal
 * @param {string} place
 * @returns {HTMLElement}
 */
function refusalLine({ problem: cause, name, id, start }, place) {
  const whose = name ? ["The code from ", create("bdi", {}, name)] : [`The code that starts ${start}`];
  const other = shelved(id);
  const link = other && create("a", { href: `#${other.fragment}` }, titleOf(other.homework));
  return create(
    "li",
    {},
    ...whose,
    ` (${place}) `,
    ...(link ? ["is for other homework: ", link, "."] : [ADVICE[cause]]),
  );
}

/**
 * @param {Receipt} receipt
 * @returns {string}
 */
function inWords({ added, updated, repeated, refusals: { length: refused } }) {
  if (added + updated + repeated + refused === 0) return "No code was found. A code starts with PGU1-.";
  const parts = [
    `${counted(added, "pupil")} added.`,
    updated > 0 && `${updated} brought up to date.`,
    repeated > 0 && `${counted(repeated, "repeat")} or earlier ${repeated === 1 ? "code" : "codes"} left out.`,
    refused > 0 &&
      `${counted(refused, "code")} could not be used${refused > MOST_REFUSALS_SHOWN ? `; here are the first ${MOST_REFUSALS_SHOWN}` : ""}:`,
  ];
  return parts.filter(Boolean).join(" ");
}

/**
 * @param {Register} register
 * @param {{ name: string, text: string }[]} sources Pasted text has no name.
 * @returns {Promise<void>}
 */
async function addCodes(register, sources) {
  const { homework } = register;
  problem.textContent = "";
  refusals.replaceChildren();
  status.textContent = "Replaying the moves…";
  const receipt = await register.add(sources.map(({ text }) => text).join("\n"));
  status.textContent = inWords(receipt);
  const names = sources.flatMap(({ name, text }) => text.split("\n").map(() => name));
  const shown = receipt.refusals.slice(0, MOST_REFUSALS_SHOWN);
  refusals.replaceChildren(
    ...shown.map((refusal) => refusalLine(refusal, names[refusal.line - 1] || `line ${refusal.line}`)),
  );
  showTable(register);
  if (receipt.added + receipt.updated === 0) return;
  shelve(writeFragment(homework));
  // What a newer version of the site has kept stays, though this one cannot read it.
  const unread = keptCodes(homework.id)
    .split("\n")
    .filter((code) => code && !readWork(homework, code));
  if (!keepCodes(homework.id, [...unread, ...register.rows.map(({ work }) => writeCode(homework, work, ""))]))
    problem.textContent = "This browser could not keep these codes. Download the table before you leave.";
}

/**
 * @param {Register} register
 * @returns {void}
 */
function start(register) {
  const { homework } = register;
  const addKept = async () => {
    await register.add(keptCodes(homework.id));
    showTable(register);
  };
  find("#title", HTMLElement).textContent = titleOf(homework);
  find("#choosing", HTMLElement).hidden = true;
  find("#marking", HTMLElement).hidden = false;
  find("#adding", HTMLElement).addEventListener("submit", (event) => {
    event.preventDefault();
    inTurn(() => addCodes(register, [{ name: "", text: field.value }]));
  });
  files.addEventListener("change", () => {
    const chosen = [...(files.files ?? [])];
    inTurn(async () => {
      if (chosen.reduce((sum, { size }) => sum + size, 0) > LONGEST_TEXT)
        throw new Error("Those files are over 2 MB in all. A pupil’s file is a few lines of text.");
      await addCodes(
        register,
        await Promise.all(chosen.map(async (file) => ({ name: file.name, text: await file.text() }))),
      );
    });
    files.value = "";
  });
  find("#csv", HTMLElement).addEventListener("click", () => {
    download(
      fileName(`${titleOf(homework)} results`, "csv"),
      new Blob([toCsv(register, navigator.language)], { type: "text/csv" }),
    );
  });
  find("#erase", HTMLElement).addEventListener("click", () => {
    if (!confirm("Erase these results from this device?")) return;
    eraseCodes(homework.id);
    location.reload();
  });
  // Another tab's codes must be here before this tab writes its own.
  onRemembered(
    (name) => name === `codes:${homework.id}` && (keptCodes(homework.id) ? inTurn(addKept) : location.reload()),
  );
  inTurn(addKept);
}

addEventListener("hashchange", () => location.reload());
acceptPastedLink();
showLibrary();
try {
  if (location.hash) start(new Register(readHomework(location.hash)));
} catch (error) {
  if (!(error instanceof LinkError)) throw error;
  problem.textContent = error.message;
}
