import { Heap, aligned } from "./heap";
import { Fault, fail } from "./host";
import { Records, Span } from "./span";

const CHUNK_BYTES: usize = 256 << 10;
/** From this size an allocation has a chunk of its own, which `discard` can return early. */
const LARGE_BYTES: usize = 64 << 10;
const MAX_BYTES: u64 = 0xfff00000;
const HEADER_BYTES: usize = 16;

@unmanaged
class Chunk {
  bytes: usize;
  next: Chunk | null;
}

/** A bump allocator whose contents are all freed at once. One thread uses an arena at a time. */
@unmanaged
@final
export class Arena {
  private cursor: usize;
  private end: usize;
  private chunks: Chunk | null;
  /** Bytes taken from the heap. */
  footprint: usize;

  static create(): Arena {
    const arena = Heap.get().take(aligned(offsetof<Arena>()));
    memory.fill(arena, 0, offsetof<Arena>());
    return changetype<Arena>(arena);
  }

  /** A struct whose fields are all zero. */
  @inline make<T>(): T {
    const address = this.allocate(offsetof<T>());
    memory.fill(address, 0, offsetof<T>());
    return changetype<T>(address);
  }

  /** A struct whose every field the caller will set. */
  @inline makeUncleared<T>(): T {
    return changetype<T>(this.allocate(offsetof<T>()));
  }

  /** `count` zeros. */
  span<T>(count: i32): Span<T> {
    const span = this.unclearedSpan<T>(count);
    span.clear(count);
    return span;
  }

  @inline unclearedSpan<T>(count: i32): Span<T> {
    return changetype<Span<T>>(this.allocateArray(count, sizeof<T>()));
  }

  /** `count` structs whose fields are all zero. */
  records<T>(count: i32): Records<T> {
    const records = changetype<Records<T>>(this.allocateArray(count, offsetof<T>()));
    records.clear(count);
    return records;
  }

  allocateArray(count: i32, itemBytes: usize): usize {
    const bytes = <u64>(<u32>count) * <u64>itemBytes;
    if (count < 0 || bytes > MAX_BYTES) fail(Fault.OutOfMemory);
    return this.allocate(<usize>bytes);
  }

  /** Says that an array is no longer needed. Only large ones are worth taking back. */
  discard(address: usize, count: i32, itemBytes: usize): void {
    if (aligned(<usize>count * itemBytes) < LARGE_BYTES) return;
    const chunk = changetype<Chunk>(address - HEADER_BYTES);
    let link = changetype<usize>(this) + offsetof<Arena>("chunks");
    while (load<Chunk>(link) != chunk) link = load<usize>(link) + offsetof<Chunk>("next");
    store<Chunk | null>(link, chunk.next);
    this.returnChunk(chunk);
  }

  /** Frees everything, keeping one chunk so that a small job never visits the heap. */
  reset(): void {
    const kept = this.end ? changetype<Chunk | null>(this.end - CHUNK_BYTES) : null;
    this.returnChunksExcept(kept);
    if (!kept) return;
    kept.next = null;
    this.cursor = changetype<usize>(kept) + HEADER_BYTES;
  }

  /** Frees everything and the arena itself. */
  destroy(): void {
    this.returnChunksExcept(null);
    Heap.get().give(changetype<usize>(this), aligned(offsetof<Arena>()));
  }

  @inline private allocate(bytes: usize): usize {
    const size = aligned(bytes);
    const address = this.cursor;
    if (size >= LARGE_BYTES || size >= this.end - address) return this.allocateInNewChunk(size);
    this.cursor = address + size;
    return address;
  }

  private allocateInNewChunk(size: usize): usize {
    const large = size >= LARGE_BYTES;
    const bytes = large ? size + HEADER_BYTES : CHUNK_BYTES;
    const chunk = changetype<Chunk>(Heap.get().take(bytes));
    chunk.bytes = bytes;
    chunk.next = this.chunks;
    this.chunks = chunk;
    this.footprint += bytes;
    const address = changetype<usize>(chunk) + HEADER_BYTES;
    if (!large) {
      this.cursor = address + size;
      this.end = changetype<usize>(chunk) + bytes;
    }
    return address;
  }

  private returnChunksExcept(kept: Chunk | null): void {
    let chunk = this.chunks;
    while (chunk) {
      const next: Chunk | null = chunk.next;
      if (chunk != kept) this.returnChunk(chunk);
      chunk = next;
    }
    this.chunks = kept;
  }

  private returnChunk(chunk: Chunk): void {
    this.footprint -= chunk.bytes;
    Heap.get().give(changetype<usize>(chunk), chunk.bytes);
  }
}
