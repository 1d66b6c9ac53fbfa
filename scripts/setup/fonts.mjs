// Real fonts for the layout tests. The box that stands for a missing glyph has another size, and hides faults.

import { installFromDebian } from "./debian.mjs";
import { output, say } from "./shell.mjs";

/** Each Debian package, and a font family that shows that it is installed. */
const FONTS = {
  "fonts-dejavu-core": "DejaVu Sans",
  // Latin, Cyrillic, Arabic, Devanagari and most other scripts.
  "fonts-noto-core": "Noto Sans Devanagari",
  // Chinese, Japanese and Korean.
  "fonts-noto-cjk": "Noto Sans CJK JP",
  // For players' names.
  "fonts-noto-color-emoji": "Noto Color Emoji",
};

function missingPackages() {
  return Object.keys(FONTS).filter((name) => !output("fc-list", [FONTS[name]]));
}

/** macOS and Windows come with fonts for these scripts. On any system, a layout test fails if a glyph is missing. */
export function ensureFonts() {
  if (process.platform !== "linux" || missingPackages().length === 0) return;
  installFromDebian(["fontconfig", ...missingPackages()]);
  const missing = missingPackages();
  if (missing.length > 0)
    say(`the layout tests may lack fonts. To add them: sudo apt-get install ${missing.join(" ")}`);
}
