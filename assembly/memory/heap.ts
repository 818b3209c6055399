import { Fault, fail } from "./host";

export const ALIGNMENT: usize = 16;
const PAGE_BITS = 16;
const MAX_PAGES: u64 = 65535;
/** Growing costs about the same whatever the step, so memory doubles until it can take steps this large. */
const GROWTH_PAGES: u64 = 256;

export function aligned(bytes: usize): usize {
  return (bytes + ALIGNMENT - 1) & ~(ALIGNMENT - 1);
}

@unmanaged
class FreeBlock {
  bytes: usize;
  next: FreeBlock | null;
}

/**
 * Hands large blocks to the arenas of all threads: first fit over an address-ordered free list.
 * It lives just past the static data, which a new instance rewrites, and starts as all zeros.
 */
@unmanaged
@final
export class Heap {
  private lock: i32;
  private used: usize;
  private pages: u32;
  private firstFree: FreeBlock | null;

  @inline static get(): Heap {
    return changetype<Heap>(aligned(__heap_base));
  }

  /** `bytes` is a multiple of ALIGNMENT. The block is not cleared. */
  take(bytes: usize): usize {
    this.acquire();
    let block = this.reuse(bytes);
    if (!block) block = this.extend(bytes);
    // An instance learns late of growth on another thread, and would refuse bulk operations on the new pages.
    if (<u32>memory.size() < this.pages) memory.grow(0);
    this.release();
    if (!block) fail(Fault.OutOfMemory);
    return block;
  }

  give(address: usize, bytes: usize): void {
    this.acquire();
    let link = this.firstLink;
    let linkToPrevious: usize = 0;
    while (load<usize>(link) && load<usize>(link) < address) {
      linkToPrevious = link;
      link = load<usize>(link) + offsetof<FreeBlock>("next");
    }
    let next = load<FreeBlock | null>(link);
    if (next && changetype<usize>(next) == address + bytes) {
      bytes += next.bytes;
      next = next.next;
    }
    if (linkToPrevious) {
      const previous = load<FreeBlock>(linkToPrevious);
      if (changetype<usize>(previous) + previous.bytes == address) {
        address = changetype<usize>(previous);
        bytes += previous.bytes;
        link = linkToPrevious;
      }
    }
    if (address + bytes == this.top) {
      this.used -= bytes;
      store<usize>(link, 0);
    } else {
      this.insert(link, address, bytes, next);
    }
    this.release();
  }

  @inline private get top(): usize {
    return changetype<usize>(this) + aligned(offsetof<Heap>()) + this.used;
  }

  @inline private get firstLink(): usize {
    return changetype<usize>(this) + offsetof<Heap>("firstFree");
  }

  private insert(link: usize, address: usize, bytes: usize, next: FreeBlock | null): void {
    const block = changetype<FreeBlock>(address);
    block.bytes = bytes;
    block.next = next;
    store<usize>(link, address);
  }

  private reuse(bytes: usize): usize {
    let link = this.firstLink;
    while (load<usize>(link)) {
      const address = load<usize>(link);
      const block = changetype<FreeBlock>(address);
      if (block.bytes >= bytes) {
        if (block.bytes == bytes) store<FreeBlock | null>(link, block.next);
        else this.insert(link, address + bytes, block.bytes - bytes, block.next);
        return address;
      }
      link = address + offsetof<FreeBlock>("next");
    }
    return 0;
  }

  private extend(bytes: usize): usize {
    const block = this.top;
    // The spare page lets kernels load a whole vector at the end of any block.
    const needed = ((<u64>block + <u64>bytes) >> PAGE_BITS) + 2;
    if (needed > MAX_PAGES) return 0;
    const pages = <u64>max(this.pages, <u32>memory.size());
    if (needed > pages) {
      const wanted = min(max(needed, pages + min(pages, GROWTH_PAGES)), MAX_PAGES);
      if (memory.grow(<i32>(wanted - pages)) < 0) return 0;
      this.pages = <u32>wanted;
    }
    this.used += bytes;
    return block;
  }

  private acquire(): void {
    while (atomic.cmpxchg<i32>(changetype<usize>(this), 0, 1, offsetof<Heap>("lock")) != 0);
  }

  private release(): void {
    atomic.store<i32>(changetype<usize>(this), 0, offsetof<Heap>("lock"));
  }
}
