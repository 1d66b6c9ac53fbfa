/** Homework inside a school's own system, which knows the pupil and keeps the work. It is the SCORM package's script. */

import { find } from "./dom.js";
import { readWork, writeCode } from "./homework/code.js";
import { Desk } from "./homework/desk.js";
import { showFrame } from "./homework/frame.js";
import { say } from "./homework/language.js";
import { readHomework } from "./homework/link.js";
import { newWork, tidyName } from "./homework/model.js";
import { School } from "./homework/scorm.js";
import { askWhoIsThere } from "./homework/sign-in.js";

const problem = find("#problem", HTMLElement);
const homework = readHomework(find("main", HTMLElement).dataset.homework ?? "");
const school = School.connect(() => (problem.textContent = say("notSaved")));

if (school) {
  // Work that is for other homework is left from a package that this one has replaced.
  const work = readWork(homework, school.keptCode) ?? newWork(homework, tidyName(school.pupilName) || "?");
  const desk = new Desk(homework, work, {
    read: () => undefined,
    write: (changed) => school.keep(writeCode(homework, changed, "")),
    report: (results, marked) => school.report(results, marked),
  });
  find("#change-pupil", HTMLElement).hidden = find("#erase", HTMLElement).hidden = true;
  find("[data-word=sendCode]", HTMLElement).dataset.word = "sentToSchool";
  showFrame(homework, [], () => desk.label());
  // A browser lets a system send nothing once the page is closing, so the work goes when the page is first hidden.
  document.addEventListener("visibilitychange", () => school.commit());
  addEventListener("pagehide", () => school.finish());
  desk.open().catch(() => (problem.textContent = say("failed")));
} else {
  askWhoIsThere(homework);
}
