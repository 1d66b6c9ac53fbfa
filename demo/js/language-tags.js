/** The site's languages are named as the files in `dist/locales/` are, and a tag finds the same one as in a game. */

/**
 * The tag of each file that suits only one script.
 *
 * @type {Record<string, string>}
 */
const TAGS_OF_FILES = { zh: "zh-Hans" };

/**
 * @param {string} language
 * @returns {string}
 */
export function tagOf(language) {
  return TAGS_OF_FILES[language] ?? language;
}

/**
 * `pt-BR` finds `pt` and `zh-SG` finds `zh`, but `zh-TW` finds nothing.
 *
 * @param {string[]} languages
 * @param {string | null} tag As someone typed it.
 * @returns {string | undefined}
 */
export function findLanguage(languages, tag) {
  try {
    const locale = new Intl.Locale((tag ?? "").trim().replaceAll("_", "-"));
    const tags = [locale.language, `${locale.language}-${locale.maximize().script}`];
    return languages.find((language) => tags.includes(tagOf(language)));
  } catch {
    return undefined;
  }
}
