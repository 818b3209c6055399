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

export function toSequences(arrays: readonly ArrayLike<number>[]): Sequences {
  const starts = new Int32Array(arrays.length + 1);
  arrays.forEach((array, index) => (starts[index + 1] = starts[index] + array.length));
  const items = new Int32Array(starts[arrays.length]);
  arrays.forEach((array, index) => items.set(array, starts[index]));
  return { items, starts };
}
