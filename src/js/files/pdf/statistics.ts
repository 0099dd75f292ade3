/** The total weight of the items that have each key. */
export function tally<Item, Key>(
  items: Item[],
  keyOf: (item: Item) => Key,
  weightOf: (item: Item) => number = () => 1,
): Map<Key, number> {
  const totals = new Map<Key, number>();
  for (const item of items) {
    const key = keyOf(item);
    totals.set(key, (totals.get(key) ?? 0) + weightOf(item));
  }
  return totals;
}

/** The key with the greatest total weight. Among equals, the first met. */
export function commonest<Item, Key>(
  items: Item[],
  keyOf: (item: Item) => Key,
  weightOf?: (item: Item) => number,
): Key | undefined {
  return [...tally(items, keyOf, weightOf)].sort((a, b) => b[1] - a[1])[0]?.[0];
}

export const least = (values: number[]): number => values.reduce((a, b) => Math.min(a, b), Infinity);
export const greatest = (values: number[]): number => values.reduce((a, b) => Math.max(a, b), -Infinity);

export const lengthOf = ({ text }: { text: string }): number => text.length;
export const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
