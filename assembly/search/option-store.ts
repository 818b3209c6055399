import { ABSENT, IntMap } from "../collections/int-map";
import { SortKey, sortSmallest } from "../collections/sort";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Records } from "../memory/span";
import { Features } from "./features";
import { Option } from "./option";

const MAX_BYTES: usize = 12 << 20;

@unmanaged
class Entry {
  estimate: f32;
  rule: i32;
  option: Option | null;
}

/** The best options for one source, by estimate. Most are never tried, so each is built when it is first asked for. */
@unmanaged
@final
export class Options {
  count: i32;
  /** Zero, or what a decoder has worked out from these options, in `arena`. */
  annex: usize;
  arena: Arena;
  private entries: Records<Entry>;

  static create(arena: Arena, capacity: i32): Options {
    const options = arena.make<Options>();
    options.arena = arena;
    options.entries = changetype<Records<Entry>>(arena.unclearedSpan<u8>(capacity * <i32>offsetof<Entry>()));
    return options;
  }

  static only(arena: Arena, option: Option): Options {
    const options = Options.create(arena, 1);
    options.add(option.estimate, option.rule, option);
    return options;
  }

  @inline add(estimate: f32, rule: i32, option: Option | null): void {
    const entry = this.entries[this.count++];
    entry.estimate = estimate;
    entry.rule = rule;
    entry.option = option;
  }

  @inline estimate(rank: i32): f32 {
    return this.entries[rank].estimate;
  }

  @inline at(rank: i32, features: Features): Option {
    const entry = this.entries[rank];
    if (!entry.option) entry.option = features.ruleOption(this.arena, entry.rule);
    return changetype<Option>(entry.option);
  }
}

/** Ranks a source's rules when it is first met, so that a model loads at once and its weights can change. */
@unmanaged
@final
export class OptionStore {
  private arena: Arena;
  private features: Features;
  private limit: i32;
  private index: IntMap;
  private known: List<Options>;
  private estimates: List<f32>;
  private ranking: List<u64>;

  static create(arena: Arena, features: Features, limit: i32): OptionStore {
    const store = arena.make<OptionStore>();
    store.features = features;
    store.limit = limit;
    store.arena = Arena.create();
    store.clear();
    return store;
  }

  clear(): void {
    this.arena.reset();
    this.index = IntMap.create(this.arena, 1024);
    this.known = List.create<Options>(this.arena);
    this.estimates = List.create<f32>(this.arena);
    this.ranking = List.create<u64>(this.arena);
  }

  /** Call between sentences, to keep memory bounded. */
  trim(): void {
    if (this.arena.footprint > MAX_BYTES) this.clear();
  }

  /** `node` of the rule table must have rules. */
  at(node: i32): Options {
    const index = this.index.get(node);
    if (index != ABSENT) return this.known[index];
    const options = this.rank(node);
    this.index.intern(node);
    this.known.push(options);
    return options;
  }

  private rank(node: i32): Options {
    const first = this.features.table.firstRule(node);
    const count = this.features.table.firstRule(node + 1) - first;
    this.estimates.clear();
    this.ranking.clear();
    const estimates = this.estimates.extend(count);
    const ranking = this.ranking.extend(count);
    this.features.estimateRules(first, count, estimates);
    for (let i = 0; i < count; i++) ranking[i] = SortKey.descending(estimates[i], i);
    const kept = min(count, this.limit);
    sortSmallest<u64>(ranking, count, kept);
    const options = Options.create(this.arena, kept);
    for (let rank = 0; rank < kept; rank++) {
      const i = SortKey.indexOf(ranking[rank]);
      options.add(estimates[i], first + i, null);
    }
    return options;
  }
}
