/** Which translations a language tag finds. */

/** A file in `dist/locales/` is named after its language, and registers that tag unless it suits only one script. */
const TAGS_OF_FILES: Record<string, string> = { zh: "zh-hans" };

export function normalise(lang: string): string {
  return lang.trim().toLowerCase().replaceAll("_", "-");
}

/** The language with the script that its readers use: `zh-hans` for `zh-SG`, and `zh-hant` for `zh-TW`. */
function withLikelyScript(tag: string): string[] {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return script ? [normalise(`${language}-${script}`)] : [];
  } catch {
    // A page's `lang` can be any text.
    return [];
  }
}

/** The tags to try, in order: `zh-cn`, `zh`, `zh-hans`, then English. */
export function fallbacks(lang: string): string[] {
  const tag = normalise(lang);
  const subtags = tag.split("-", 8);
  const shortened = subtags.map((_, dropped) => subtags.slice(0, subtags.length - dropped).join("-"));
  return [...shortened, ...withLikelyScript(tag), "en"];
}

/** The one of `files` whose translation a game with this `lang` would use. */
export function localeFile(lang: string, files: string[]): string | undefined {
  const tags = fallbacks(lang);
  return files.find((file) => tags.includes(TAGS_OF_FILES[file] ?? file));
}
