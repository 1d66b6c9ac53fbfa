/** Players' names inside the element's own text. */

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Keeps a name from reordering the sentence round it, where either runs from right to left. */
export function isolate(name: string, sentence: string): string {
  return RIGHT_TO_LEFT.test(name + sentence) ? `\u2068${name}\u2069` : name;
}

/** What belongs to the character before it. */
const ATTACHED = [
  // In the scripts of India, a virama joins the next consonant on, as in क्ष.
  /[\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d]\u200d?\p{L}/u,
  // A joiner makes one emoji of several, as in 👨‍👩‍👧.
  /\u200d\p{Extended_Pictographic}?/u,
  // Accents, vowel signs, skin tones, and the Thai and Lao vowel AM.
  /[\p{M}\p{Grapheme_Extend}\p{Emoji_Modifier}\u0e33\u0eb3]/u,
];

/** A flag, or any other character with all that is attached to it. Firefox has `Intl.Segmenter` only from 125. */
const FIRST_GRAPHEME = new RegExp(`^(\\p{RI}{2}|.)(${ATTACHED.map(({ source }) => source).join("|")})*`, "u");

/** The first grapheme of a name, as a capital unless that would be two letters, as for ß. */
export function initial(name: string): string {
  // Composing makes one character of a Korean syllable that was pasted as its letters.
  const first = FIRST_GRAPHEME.exec(name.normalize())?.[0] ?? "";
  return first.toUpperCase().length === first.length ? first.toUpperCase() : first;
}
