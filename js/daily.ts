/** The seed of today's puzzle: the local date as the integer yyyymmdd. */
export function dailySeed(): number {
  const today = new Date();
  return today.getFullYear() * 10_000 + (today.getMonth() + 1) * 100 + today.getDate();
}

/** The milliseconds until the local date changes. */
export function untilMidnight(): number {
  const now = new Date();
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return midnight.getTime() - now.getTime();
}
