/** Many short arrays in one: sequence i is `items[starts[i] .. starts[i + 1])`. Sentences and links take this form. */
export interface Sequences {
  items: Int32Array;
  starts: Int32Array;
}

export function sequenceCount({ starts }: Sequences): number {
  return starts.length - 1;
}

export function sequenceAt({ items, starts }: Sequences, index: number): Int32Array {
  return items.subarray(starts[index], starts[index + 1]);
}

export function sequenceLength({ starts }: Sequences, index: number): number {
  return starts[index + 1] - starts[index];
}

export function selectSequences(sequences: Sequences, indices: readonly number[]): Sequences {
  const starts = new Int32Array(indices.length + 1);
  indices.forEach((index, place) => (starts[place + 1] = starts[place] + sequenceLength(sequences, index)));
  const items = new Int32Array(starts[indices.length]);
  indices.forEach((index, place) => items.set(sequenceAt(sequences, index), starts[place]));
  return { items, starts };
}

/** Item k of each sequence of `orders` says which item of that sequence goes to place k. */
export function permuteSequences({ items, starts }: Sequences, orders: Sequences): Sequences {
  const permuted = new Int32Array(items.length);
  for (let index = 0; index < starts.length - 1; index++) {
    for (let place = starts[index]; place < starts[index + 1]; place++)
      permuted[place] = items[starts[index] + orders.items[place]];
  }
  return { items: permuted, starts };
}

export function concatenateSequences(parts: readonly Sequences[]): Sequences {
  if (parts.length === 1) return parts[0];
  const items = new Int32Array(parts.reduce((sum, part) => sum + part.items.length, 0));
  const starts = new Int32Array(parts.reduce((sum, part) => sum + sequenceCount(part), 1));
  let count = 0;
  for (const part of parts) {
    const offset = starts[count];
    items.set(part.items, offset);
    for (let index = 1; index < part.starts.length; index++) starts[++count] = offset + part.starts[index];
  }
  return { items, starts };
}

export function toSequences(arrays: readonly ArrayLike<number>[]): Sequences {
  const starts = new Int32Array(arrays.length + 1);
  arrays.forEach((array, index) => (starts[index + 1] = starts[index] + array.length));
  const items = new Int32Array(starts[arrays.length]);
  arrays.forEach((array, index) => items.set(array, starts[index]));
  return { items, starts };
}
