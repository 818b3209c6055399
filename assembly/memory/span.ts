/** A typed address: values side by side, with no length and no checks. It compiles to bare loads and stores. */
@unmanaged
@final
export class Span<T> {
  [key: number]: T;

  @inline @operator("[]") get(index: i32): T {
    return load<T>(this.addressOf(index));
  }

  @inline @operator("[]=") set(index: i32, value: T): void {
    store<T>(this.addressOf(index), value);
  }

  @inline addressOf(index: i32): usize {
    return changetype<usize>(this) + ((<usize>index) << alignof<T>());
  }

  /** The same values, starting at `index`. */
  @inline from(index: i32): Span<T> {
    return changetype<Span<T>>(this.addressOf(index));
  }

  @inline loadVector(index: i32): v128 {
    return v128.load(this.addressOf(index));
  }

  @inline storeVector(index: i32, vector: v128): void {
    v128.store(this.addressOf(index), vector);
  }

  @inline copyFrom(source: Span<T>, count: i32): void {
    memory.copy(changetype<usize>(this), changetype<usize>(source), (<usize>count) << alignof<T>());
  }

  @inline clear(count: i32): void {
    memory.fill(changetype<usize>(this), 0, (<usize>count) << alignof<T>());
  }

  fill(value: T, count: i32): void {
    for (let i = 0; i < count; i++) this[i] = value;
  }

  equals(other: Span<T>, count: i32): bool {
    for (let i = 0; i < count; i++) if (this[i] != other[i]) return false;
    return true;
  }
}

/** Like Span, for structs that lie inline rather than behind pointers. */
@unmanaged
@final
export class Records<T> {
  [key: number]: T;

  @inline @operator("[]") get(index: i32): T {
    return changetype<T>(changetype<usize>(this) + <usize>index * offsetof<T>());
  }

  @inline clear(count: i32): void {
    memory.fill(changetype<usize>(this), 0, <usize>count * offsetof<T>());
  }
}
