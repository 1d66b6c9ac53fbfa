// Finds or installs each browser and its driver: those on PATH, else Debian's, else Selenium's own download.

import { createRequire } from "node:module";
import { join } from "node:path";
import { IS_ROOT, installFromDebian } from "./debian.mjs";
import { CACHE, installFromConda, putFirstOnPath, say, stop, which } from "./shell.mjs";

const BROWSERS = {
  chromium: {
    programs: ["chromium", "chromium-browser", "google-chrome"],
    driver: "chromedriver",
    debian: ["chromium", "chromium-driver"],
    selenium: "chrome",
  },
  firefox: {
    programs: ["firefox", "firefox-esr"],
    driver: "geckodriver",
    debian: ["firefox-esr"],
    selenium: "firefox",
  },
  // The driver knows where its own browser is, but that browser needs a display.
  webkit: { programs: ["Xvfb"], driver: "WebKitWebDriver", debian: ["webkit2gtk-driver", "xvfb"] },
};

export const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // Chromium refuses to start as root with its sandbox on.
  ...(IS_ROOT ? ["--no-sandbox"] : []),
];

function downloadWithSelenium(name) {
  const { binaryPaths } = createRequire(import.meta.url)("selenium-webdriver/common/seleniumManager");
  const find = (...flags) => {
    try {
      const { browserPath, driverPath } = binaryPaths([
        "--browser",
        name,
        "--output",
        "json",
        "--avoid-stats",
        ...flags,
      ]);
      return browserPath && driverPath ? { program: browserPath, driver: driverPath } : undefined;
    } catch {
      return undefined;
    }
  };
  return find("--offline") ?? (say(`downloading ${name} and its driver with Selenium`), find());
}

/** The paths of a browser and its driver, or `undefined` if they cannot be had. */
export function findBrowser(name) {
  const { programs, driver, debian, selenium } = BROWSERS[name];
  const prefix = join(CACHE, "geckodriver");
  if (name === "firefox" && !which(driver)) {
    putFirstOnPath(join(prefix, "bin"));
    if (!which(driver)) installFromConda(prefix, ["geckodriver"]);
  }
  const onPath = () =>
    which(...programs) && which(driver) ? { program: which(...programs), driver: which(driver) } : undefined;
  if (!which(...programs) || (!which(driver) && name !== "firefox")) installFromDebian(debian);
  return onPath() ?? (selenium && downloadWithSelenium(selenium));
}

export function installCommand(name) {
  return `sudo apt-get install ${BROWSERS[name].debian.join(" ")}${name === "firefox" ? " && cargo install geckodriver" : ""}`;
}

export function ensureBrowser(name) {
  return findBrowser(name) ?? stop(`${name} and its driver could not be installed.`, installCommand(name));
}
