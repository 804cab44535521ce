export const KIB = 1024;

export const sum = (values) => values.reduce((total, value) => total + value, 0);

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export const kib = (bytes) => `${(bytes / KIB).toFixed(1)} KiB`;
export const ms = (time) => `${Math.round(time)} ms`;
export const times = (ratio) => `${ratio.toFixed(2)}×`;

/**
 * Runs each side once a round, so that a busy machine slows them alike, and gives each side's results.
 * Every other round runs them backwards. The first rounds only warm up.
 */
export async function interleave(sides, { rounds, warmUp }) {
  const names = Object.keys(sides);
  const results = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = -warmUp; round < rounds; round++) {
    for (const name of round % 2 ? names.toReversed() : names) {
      const result = await sides[name]();
      if (round >= 0) results[name].push(result);
    }
  }
  return results;
}
