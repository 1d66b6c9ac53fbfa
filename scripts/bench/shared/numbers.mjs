// Sums up samples.

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** The least value that this share of `numbers` do not exceed. */
export const quantile = (numbers, share) => numbers.toSorted((a, b) => a - b)[Math.ceil(share * numbers.length) - 1];
