/** Players' names inside the element's own text. */

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Keeps a name from reordering the sentence round it, where either runs from right to left. */
export function isolate(name: string, sentence: string): string {
  return RIGHT_TO_LEFT.test(name + sentence) ? `\u2068${name}\u2069` : name;
}

/** The first grapheme of a name, as a capital unless that would be two letters, as for ß. */
export function initial(name: string): string {
  const first = new Intl.Segmenter().segment(name).containing(0)?.segment ?? "";
  return first.toUpperCase().length === first.length ? first.toUpperCase() : first;
}
