// Writes the section that model.ts reads.
import { Arena } from "../memory/arena";
import { Fault, fail } from "../memory/host";
import { List } from "../memory/list";
import { SectionWriter } from "../memory/section";
import { Span } from "../memory/span";
import { Codebook } from "./codebook";
import { LanguageModel, MARGIN_BYTES, NO_STATE, NO_WORD, SIZE_CLASS_BITS } from "./model";
import { Ngrams } from "./ngrams";
import { PerfectHash } from "./perfect-hash";
import { SeedSearch } from "./seeds";

/** The size class of an n-gram that no later word depends on. */
const NOT_A_STATE = 0;

/** Uses up `orders`, each sorted by context. Back-offs, and probabilities above order one, take `weightBits`. */
export function pack(arena: Arena, orders: List<Ngrams>, weightBits: i32): List<u8> {
  const scratch = Arena.create();
  const writer = SectionWriter.create(arena);
  Packer.create(scratch, orders, weightBits).write(writer);
  scratch.destroy();
  return writer.bytes;
}

@unmanaged
@final
class Packer {
  private arena: Arena;
  private orders: List<Ngrams>;
  private search: SeedSearch;
  private probabilities: Codebook;
  private backoffs: Codebook;
  /** By order, each n-gram's size class, and the state that it leads to: its own, or its longest suffix's. */
  private sizeClasses: List<Span<u8>>;
  private targets: List<Span<i32>>;
  private stateCount: i64;
  private slotCount: i64;
  private vocabularySize: i32;
  private wordBits: i32;
  private stateBits: i32;
  private weightBits: i32;
  private headerBytes: i32;
  private arcBytes: i32;
  private states: Span<u8>;

  static create(arena: Arena, orders: List<Ngrams>, weightBits: i32): Packer {
    const packer = arena.make<Packer>();
    packer.arena = arena;
    packer.orders = orders;
    packer.weightBits = weightBits;
    packer.search = SeedSearch.create(arena);
    packer.probabilities = Codebook.create(arena, weightBits);
    packer.backoffs = Codebook.create(arena, weightBits);
    packer.sizeClasses = List.create<Span<u8>>(arena, 1);
    packer.targets = List.create<Span<i32>>(arena);
    packer.targets.push(arena.span<i32>(1));
    return packer;
  }

  write(writer: SectionWriter): void {
    const topOrder = this.orders.length - 1;
    for (let order = 1; order < topOrder; order++) this.planTables(order);
    this.sizeClasses.push(this.arena.span<u8>(this.orders[topOrder].size));
    const stateBytes = this.chooseWidths();

    writer.number(this.wordBits);
    writer.number(this.stateBits);
    writer.number(this.weightBits);
    writer.list<f32>(this.probabilities.chooseLevels(this.arena));
    writer.list<f32>(this.backoffs.chooseLevels(this.arena));
    writer.list<i32>(this.placeStates());
    writer.list<u64>(this.unigrams());
    this.states = writer.array<u8>(stateBytes);
    this.states.clear(stateBytes);
    let seeds = this.search.seeds.items;
    for (let order = 1; order < topOrder; order++) seeds = this.writeStates(order, seeds);
  }

  private planTables(order: i32): void {
    const contexts = this.orders[order];
    const arcs = this.orders[order + 1];
    const sizeClasses = this.arena.span<u8>(contexts.size);
    let first = 0;
    for (let context = 0; context < contexts.size; context++) {
      const end = arcs.endOfRun(first, context);
      if (end == first && contexts.backoffs[context] == 0) continue;
      const sizeClass = this.search.addTable(arcs.words.items.from(first), end - first);
      sizeClasses[context] = <u8>sizeClass;
      this.stateCount++;
      this.slotCount += this.search.capacities[sizeClass];
      this.backoffs.announce(contexts.backoffs[context]);
      for (; first < end; first++) this.probabilities.announce(arcs.probabilities[first]);
    }
    this.sizeClasses.push(sizeClasses);
  }

  /** Makes the fields as narrow as they can be, and returns the bytes that the states then take. */
  private chooseWidths(): i32 {
    const words = this.orders[1].words;
    for (let i = 0; i < words.length; i++) this.vocabularySize = max(this.vocabularySize, words[i] + 1);
    this.wordBits = 32 - clz(max(this.vocabularySize - 1, NO_WORD));
    for (this.stateBits = 1; this.stateBits < 32; this.stateBits++) {
      this.headerBytes = LanguageModel.entryBytes(SIZE_CLASS_BITS, this.stateBits, this.weightBits);
      this.arcBytes = LanguageModel.entryBytes(this.wordBits, this.stateBits, this.weightBits);
      const entries = this.stateCount * this.headerBytes + this.slotCount * this.arcBytes;
      const bytes = entries + this.search.seeds.length + 2 * MARGIN_BYTES;
      if (bytes >> this.stateBits == 0) return <i32>bytes;
    }
    fail(Fault.OutOfMemory);
    return 0;
  }

  /** Short contexts, which most queries reach, lie together. Returns where each length starts. */
  private placeStates(): List<i32> {
    const firstStates = List.create<i32>(this.arena);
    let offset = MARGIN_BYTES;
    for (let order = 1; order < this.orders.length; order++) {
      const isTop = order + 1 == this.orders.length;
      if (!isTop) firstStates.push(offset);
      const suffixes = this.orders[order].suffixes;
      const sizeClasses = this.sizeClasses[order];
      const lowerTargets = this.targets[order - 1];
      const targets = isTop ? suffixes.items : this.arena.unclearedSpan<i32>(suffixes.length);
      // From here on an n-gram's suffix is wanted only as a state, and reading them all at once is much faster.
      for (let i = 0; i < suffixes.length; i++) suffixes[i] = lowerTargets[suffixes[i]];
      for (let i = 0; i < suffixes.length; i++) {
        targets[i] = sizeClasses[i] == NOT_A_STATE ? suffixes[i] : offset;
        if (sizeClasses[i] == NOT_A_STATE) continue;
        const capacity = this.search.capacities[sizeClasses[i]];
        offset += this.headerBytes + PerfectHash.bucketCount(capacity) + capacity * this.arcBytes;
      }
      this.targets.push(targets);
    }
    return firstStates;
  }

  /** Returns the seeds that remain. */
  private writeStates(order: i32, seeds: Span<u8>): Span<u8> {
    const contexts = this.orders[order];
    const arcs = this.orders[order + 1];
    const arcTargets = this.targets[order + 1];
    let arc = 0;
    for (let context = 0; context < contexts.size; context++) {
      const sizeClass = <i32>this.sizeClasses[order][context];
      if (sizeClass == NOT_A_STATE) continue;
      const state = this.targets[order][context];
      const header = ((<u64>contexts.suffixes[context]) << SIZE_CLASS_BITS) | sizeClass;
      this.writeEntry(state, this.headerBytes, header, this.backoffs.encode(contexts.backoffs[context]));

      const capacity = this.search.capacities[sizeClass];
      const buckets = PerfectHash.bucketCount(capacity);
      for (let i = 0; i < buckets; i++) this.states[state + this.headerBytes + i] = seeds[i];
      const slots = state + this.headerBytes + buckets;
      for (let slot = 0; slot < capacity; slot++) this.states[slots + slot * this.arcBytes] = <u8>NO_WORD;
      for (const end = arcs.endOfRun(arc, context); arc < end; arc++) {
        const key = PerfectHash.key(arcs.words[arc]);
        const slot = PerfectHash.slot(key, seeds[PerfectHash.bucket(key, capacity)], capacity);
        const fields = ((<u64>arcTargets[arc]) << this.wordBits) | arcs.words[arc];
        const probability = this.probabilities.encode(arcs.probabilities[arc]);
        this.writeEntry(slots + slot * this.arcBytes, this.arcBytes, fields, probability);
      }
      seeds = seeds.from(buckets);
    }
    return seeds;
  }

  @inline private writeEntry(offset: i32, bytes: i32, fields: u64, weight: u32): void {
    const weightStart = 8 * bytes - this.weightBits;
    const sharedByte = weightStart >> 3;
    for (let i = 0; i < sharedByte; i++, fields >>= 8) this.states[offset + i] = <u8>fields;
    fields |= (<u64>weight) << (weightStart & 7);
    for (let i = sharedByte; i < bytes; i++, fields >>= 8) this.states[offset + i] = <u8>fields;
  }

  private unigrams(): List<u64> {
    const words = this.orders[1];
    const unigrams = List.create<u64>(this.arena, this.vocabularySize);
    unigrams.items.fill(LanguageModel.scored(0, NO_STATE), unigrams.length);
    for (let i = 0; i < words.size; i++) {
      unigrams[words.words[i]] = LanguageModel.scored(words.probabilities[i], this.targets[1][i]);
    }
    return unigrams;
  }
}
