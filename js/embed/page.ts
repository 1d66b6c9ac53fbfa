/** The script of `embed.html`: one game, set up by the query, which tells the page around it what happens. */

import type { GameEventMap } from "../events.js";
import { localeFile } from "../messages/tags.js";
import type { GameName } from "../types.js";
import { watchNaturalHeight } from "./height.js";
import { Parameters, THEMES } from "./parameters.js";

/** The languages in `dist/locales/`. The build fills them in. */
declare const SHIPPED_LANGUAGES: string[];
/** The names in the table of events. The build fills them in. */
declare const EVENT_NAMES: (keyof GameEventMap)[];

const RIGHT_TO_LEFT = ["ar"];
const TITLES: Record<GameName, string> = { "dots-and-boxes": "Dots and boxes", "tic-tac-toe": "Tic-tac-toe" };

/** Any origin may hear it: an event holds nothing but the match. */
function post(type: string, detail: unknown): void {
  if (parent !== window) parent.postMessage({ source: "pencil-games", type, detail }, "*");
}

/** Resolves to whether the translation has loaded. A classic script is the only kind that loads from `file://`. */
function loadTranslation(language: string): Promise<boolean> {
  return new Promise<boolean>((resolve) => {
    const script = document.createElement("script");
    script.onload = () => resolve(true);
    script.onerror = () => resolve(false);
    script.src = `locales/${language}.js`;
    document.head.append(script);
  }).catch(() => false);
}

function applyTheme(game: HTMLElement, theme: string): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(THEMES[theme] ?? "");
  document.adoptedStyleSheets = [sheet];
  game.className = `theme-${theme}`;
  // Room for the card's shadow.
  document.body.style.padding = "8px";
}

function fillFrame(game: HTMLElement): void {
  Object.assign(document.body.style, { boxSizing: "border-box", height: "100vh" });
  game.style.height = "100%";
  watchNaturalHeight(game, (height) => post("resize", { height }));
}

function createGame(tag: GameName, parameters: Parameters): HTMLElement {
  const game = document.createElement(tag);
  // A save is named after the path and the id, and every embed has the same path.
  game.id = location.search.slice(1);
  for (const [name, value] of parameters.attributes()) game.setAttribute(name, value);
  for (const type of EVENT_NAMES) game.addEventListener(type, ({ detail }) => post(type, detail));
  return game;
}

async function show(): Promise<void> {
  const parameters = new Parameters(location.search);
  const [tag, dir, scheme] = [parameters.choice("game"), parameters.choice("dir"), parameters.choice("color-scheme")];
  const [theme, locale] = [parameters.choice("theme"), parameters.locale()];
  for (const message of parameters.faults) {
    console.warn(`embed.html: ${message}`);
    post("gameerror", { state: null, code: "bad-setting", message });
  }

  // A strict CSP ignores a style element, but allows these.
  const { documentElement: root, body } = document;
  // A browser paints an opaque backdrop behind a frame whose root has another scheme than its `<iframe>`. It tells the
  // frame that scheme as the visitor's preference, so the root follows that, and the body holds the game's own.
  root.style.colorScheme = scheme === "dark" || scheme === "auto" ? "light dark" : "light";
  if (scheme === "dark") body.style.colorScheme = scheme;
  Object.assign(body.style, { margin: "0", fontFamily: "system-ui, sans-serif" });
  if (!tag) return body.append(Object.assign(document.createElement("p"), { textContent: parameters.faults[0] }));

  const game = createGame(tag, parameters);
  if (theme) applyTheme(game, theme);
  document.title = game.getAttribute("label") || TITLES[tag];
  const language = locale && localeFile(locale.baseName, SHIPPED_LANGUAGES);
  if (locale && language && (await loadTranslation(language))) {
    root.lang = locale.baseName;
    if (RIGHT_TO_LEFT.includes(language)) root.dir = "rtl";
  }
  if (dir) root.dir = dir;
  body.append(game);
  if (parent !== window) fillFrame(game);
}

void show();
