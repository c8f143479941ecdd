// Seeded random input.

/** The same numbers on every run, each below the bound that it is asked with. */
export function seeded(seed) {
  return (bound) => (seed = (seed * 48271) % 2147483647) % bound;
}

/** Regions grown at random from n squares, lettered in order of first appearance. */
export function randomRegions(n, random) {
  const regions = Array(n * n).fill(-1);
  for (let region = 0; region < n; ) {
    const cell = random(n * n);
    if (regions[cell] < 0) regions[cell] = region++;
  }
  while (regions.includes(-1)) {
    const cell = random(n * n);
    const other = [cell - n, cell + n, cell % n > 0 ? cell - 1 : -1, cell % n < n - 1 ? cell + 1 : -1][random(4)];
    if (regions[cell] < 0 && regions[other] >= 0) regions[cell] = regions[other];
  }
  const order = [...new Set(regions)];
  return regions.map((region) => order.indexOf(region));
}
