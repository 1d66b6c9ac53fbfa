/** Days on this device's calendar. */

/**
 * A local date, as `2027-03-04`.
 *
 * @param {Date} now
 * @param {number} [daysLater]
 * @returns {string}
 */
export function dayOf(now, daysLater = 0) {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + daysLater)).toISOString().slice(0, 10);
}

/**
 * @param {string} day
 * @returns {string}
 */
export function dayInWords(day) {
  return new Date(`${day}T12:00`).toLocaleDateString("en-GB", { weekday: "long", day: "numeric", month: "long" });
}
