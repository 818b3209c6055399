import { ABSENT, IntMap } from "../collections/int-map";
import { SortKey, sortSmallest } from "../collections/sort";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Span } from "../memory/span";
import { Features } from "./features";
import { Option } from "./option";

const MAX_BYTES: usize = 8 << 20;

/** The best options for one source, by estimate. */
@unmanaged
@final
export class Options {
  items: Span<Option>;
  count: i32;
  /** Zero, or what a decoder has worked out from these options, in the same arena. */
  annex: usize;

  static only(arena: Arena, option: Option): Options {
    const options = arena.make<Options>();
    options.items = arena.unclearedSpan<Option>(1);
    options.items[0] = option;
    options.count = 1;
    return options;
  }
}

/** Prepares a source's options when it is first met, so that a model loads at once and its weights can change. */
@unmanaged
@final
export class OptionStore {
  arena: Arena;
  private features: Features;
  private limit: i32;
  private scratch: Arena;
  private index: IntMap;
  private known: List<Options>;

  static create(arena: Arena, features: Features, limit: i32): OptionStore {
    const store = arena.make<OptionStore>();
    store.features = features;
    store.limit = limit;
    store.arena = Arena.create();
    store.scratch = Arena.create();
    store.clear();
    return store;
  }

  clear(): void {
    this.arena.reset();
    this.index = IntMap.create(this.arena, 1024);
    this.known = List.create<Options>(this.arena);
  }

  /** Call between sentences, to keep memory bounded. */
  trim(): void {
    if (this.arena.footprint > MAX_BYTES) this.clear();
  }

  /** `node` of the rule table must have rules. */
  at(node: i32): Options {
    const index = this.index.get(node);
    if (index != ABSENT) return this.known[index];
    const options = this.prepare(node);
    this.index.intern(node);
    this.known.push(options);
    return options;
  }

  private prepare(node: i32): Options {
    const features = this.features;
    const first = features.table.firstRule(node);
    const count = features.table.firstRule(node + 1) - first;
    // Where many will be thrown away, they are not worth the store's memory.
    const wasteful = count > 2 * this.limit;
    this.scratch.reset();
    const all = this.scratch.unclearedSpan<Option>(count);
    const ranking = this.scratch.unclearedSpan<u64>(count);
    for (let i = 0; i < count; i++) {
      all[i] = features.ruleOption(wasteful ? this.scratch : this.arena, first + i);
      ranking[i] = SortKey.descending(all[i].estimate, i);
    }
    const options = this.arena.make<Options>();
    options.count = min(count, this.limit);
    options.items = this.arena.unclearedSpan<Option>(options.count);
    sortSmallest<u64>(ranking, count, options.count);
    for (let i = 0; i < options.count; i++) {
      const chosen = SortKey.indexOf(ranking[i]);
      options.items[i] = wasteful ? features.ruleOption(this.arena, first + chosen) : all[chosen];
    }
    return options;
  }
}
