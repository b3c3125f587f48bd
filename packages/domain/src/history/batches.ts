/** Splits items, in order, into batches within both bounds. A larger item goes alone. */
export const batchesOf = function* <Item>(
  items: Iterable<Item>,
  lengthOf: (item: Item) => number,
  max: { readonly items: number; readonly characters: number },
): Generator<Array<Item>, void> {
  let batch: Array<Item> = [];
  let characters = 0;
  for (const item of items) {
    characters += lengthOf(item);
    if (batch.length >= max.items || (batch.length > 0 && characters > max.characters)) {
      yield batch;
      batch = [];
      characters = lengthOf(item);
    }
    batch.push(item);
  }
  if (batch.length > 0) yield batch;
};
