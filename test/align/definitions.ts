// The models written out as in the papers, over the tables of a stored aligner.
const BOUNDARY = 32;
const BUCKETS = 27;

const range = (length, from = 0) => Array.from({ length }, (_, index) => from + index);
const product = (factors) => factors.reduce((all, factor) => all * factor, 1);
const factorial = (n) => product(range(n, 1));
export const sum = (terms) => terms.reduce((all, term) => all + term, 0);

/** The tables of each direction, read by the layout in docs/alignment.md. */
export function readTables({ buffer }, model) {
  let position = 0;
  const number = (Type = Uint32Array) => new Type(buffer, (position += 4) - 4, 1)[0];
  const list = (Type = Float32Array) => {
    const length = number();
    position = Math.ceil(position / 16) * 16 + 4 * length;
    return new Type(buffer, position - 4 * length, length);
  };
  number();
  const [, sourceClasses, , targetClasses, targets, starts] = range(6).map(() => list(Int32Array));
  const [probabilities, unlinked] = [list(), list()];
  const linked = (source, target, direction) => {
    const found = targets.subarray(starts[source], starts[source + 1]).indexOf(target);
    return probabilities[2 * (found < 0 ? targets.length : starts[source] + found) + direction];
  };
  const names = {
    ibm2: ["positions"],
    hmm: ["jumps"],
    ibm3: ["jumps", "fertilities", "positions"],
    ibm4: ["jumps", "fertilities", "heads", "tails"],
    ibm5: ["jumps", "fertilities", "heads", "tails", "vacantHeads", "vacantTails"],
  };
  return [0, 1].map((direction) => ({
    ...Object.fromEntries((names[model] ?? []).map((name) => [name, list()])),
    tension: model === "fast" && number(Float32Array),
    givenClasses: direction ? targetClasses : sourceClasses,
    generatedClasses: direction ? sourceClasses : targetClasses,
    t: (f, e) => (e ? (direction ? linked(f, e, 1) : linked(e, f, 0)) : unlinked[direction * targetClasses.length + f]),
  }));
}

function position(table, choices, other, otherLength, choice) {
  const anchor = Math.floor(((other + 0.5) * choices) / otherLength);
  return table[sum(range(choices).map((size) => size * size)) + anchor * choices + choice];
}

/** Tiny sentences only make jumps that have a bucket to themselves. */
const jump = (table, givenClass, generatedClass, distance) =>
  table[(generatedClass * (BOUNDARY + 1) + givenClass) * BUCKETS + (BUCKETS - 1) / 2 + distance];

const classAt = ({ givenClasses }, e, i) => (i ? givenClasses[e[i - 1]] : BOUNDARY);
const ceptOf = (a, i) => range(a.length).filter((j) => a[j] === i);

function fertilities(tables, e, a) {
  const spurious = ceptOf(a, 0).length;
  const others = a.length - spurious;
  if (spurious > others) return 0;
  const choices = factorial(others) / factorial(spurious) / factorial(others - spurious);
  const real = e.map((word, i) => tables.fertilities[10 * word + ceptOf(a, i + 1).length]);
  return choices * 0.001 ** spurious * 0.999 ** (others - spurious) * product(real);
}

/** Multiplies `place(cept, previous word's position, its cept's center)` over the cepts that have words. */
function overCepts(e, a, place) {
  const fertile = range(e.length, 1).filter((i) => a.includes(i));
  return product(
    fertile.map((i, n) => {
      const before = n ? ceptOf(a, fertile[n - 1]) : [-1];
      return place(ceptOf(a, i), fertile[n - 1] ?? 0, Math.ceil(sum(before) / before.length));
    }),
  );
}

/** p(a | e), or for IBM 3 to 5 all of p(f, a | e) but the lexicon. */
const STRUCTURE = {
  ibm1: (_, e, f) => (e.length + 1) ** -f.length,
  ibm2: ({ positions }, e, f, a) => product(a.map((i, j) => position(positions, e.length + 1, j, f.length, i))),
  fast: ({ tension }, e, f, a) =>
    product(
      a.map((i, j) => {
        const weight = (i) => Math.exp(-tension * Math.abs(i / e.length - (j + 1) / f.length));
        return i ? (0.92 * weight(i)) / sum(range(e.length, 1).map(weight)) : 0.08;
      }),
    ),
  hmm(tables, e, f, a) {
    let at = 0;
    const steps = a.map((i, j) => {
      if (!i) return 0.2;
      const from = at;
      const weight = (to) => jump(tables.jumps, classAt(tables, e, from), tables.generatedClasses[f[j]], to - from);
      return (0.8 * weight((at = i))) / sum(range(e.length, 1).map(weight));
    });
    return product(steps) * jump(tables.jumps, classAt(tables, e, at), BOUNDARY, e.length + 1 - at);
  },
  ibm3: (tables, e, f, a) =>
    fertilities(tables, e, a) *
    product(e.map((_, i) => factorial(ceptOf(a, i + 1).length))) *
    product(a.map((i, j) => (i ? 0.8 * position(tables.positions, f.length, i - 1, e.length, j) + 0.2 / f.length : 1))),
  ibm4: (tables, e, f, a) =>
    fertilities(tables, e, a) *
    overCepts(e, a, (cept, previous, center) =>
      product(
        cept.map((j, k) =>
          k
            ? jump(tables.tails, BOUNDARY, tables.generatedClasses[f[j]], j - cept[k - 1])
            : jump(tables.heads, classAt(tables, e, previous), tables.generatedClasses[f[j]], j - center),
        ),
      ),
    ),
  ibm5(tables, e, f, a) {
    let vacant = range(f.length);
    const place = (cept, _, center) =>
      product(
        cept.map((j, k) => {
          const rank = (j) => vacant.filter((other) => other <= j).length;
          const table = k ? tables.vacantTails : tables.vacantHeads;
          const from = rank(k ? cept[k - 1] : center);
          const weight = (to) => jump(table, BOUNDARY, tables.generatedClasses[f[j]], rank(to) - from);
          const allowed = vacant.slice(k ? from : 0, vacant.length - (cept.length - k - 1));
          const probability = weight(j) / sum(allowed.map(weight));
          vacant = vacant.filter((other) => other !== j);
          return probability;
        }),
      );
    return fertilities(tables, e, a) * overCepts(e, a, place);
  },
};

/** Every alignment `a` of f to e, with `p`, its p(f, a | e). */
export function everyAlignment(model, tables, e, f) {
  const alignments = f.reduce((all) => all.flatMap((a) => range(e.length + 1).map((i) => [...a, i])), [[]]);
  return alignments.map((a) => {
    return { a, p: STRUCTURE[model](tables, e, f, a) * product(a.map((i, j) => tables.t(f[j], e[i - 1]))) };
  });
}
