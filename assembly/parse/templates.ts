// The parser's features, after Zhang and Clark 2009 and Zhu et al. 2013, with the span features of Hall, Durrett and
// Klein 2014. s0, s1… are the nodes from the top of the stack, h0 and h1 their heads, q0, q1… the words to come.
// Stored weights depend on these templates and their order: a change needs a new version of the section.
import { Records } from "../memory/span";
import { Family, Features } from "./features";
import { State } from "./state";
import { Sentence, Word } from "./words";

function sizeOf(node: State): u32 {
  const words = node.end - node.start;
  return words < 5 ? words : min(34 - clz(words - 1), 8);
}

/** For choosing between a shift and the two joins. */
export function structureFeatures(f: Features, sentence: Sentence, s0: State): void {
  const words = sentence.words;
  const s1 = s0.below;
  const s2 = s1.below;
  const c0 = s0.category;
  const c1 = s1.category;
  const c2 = s2.category;
  const h0 = words[s0.head];
  const h1 = words[s1.head];
  const q0 = words[s0.end];
  const q1 = words[s0.end + 1];
  const q2 = words[s0.end + 2];
  const first0 = words[s0.start];
  const last0 = words[s0.end - 1];
  const last1 = words[s0.start - 1];
  const m0 = words[s0.modifier];
  const m1 = words[s1.modifier];
  f.begin(Family.Structure);

  f.add(c0, s0.headTag);
  f.add(c0, h0.form);
  f.add(c0, h0.fineClass);
  f.add(c0, s0.rule);
  f.add(c1, s1.headTag);
  f.add(c1, h1.form);
  f.add(c1, s1.rule);
  f.add(q0.form, q0.tag);
  f.add(q1.form, q0.tag);

  f.add(c0, c1);
  f.add(c0, c1, h0.form);
  f.add(c0, c1, h1.form);
  f.add(c0, c1, h0.coarseClass);
  f.add(c0, c1, h1.coarseClass);
  f.add(c0, c1, h1.fineClass);
  f.add(c0, h0.form, h1.form);
  f.add(c0, h0.form, h1.fineClass);
  f.add(c0, c1, h0.coarseClass, h1.coarseClass);
  f.add(c0, c1, s0.headTag, s1.headTag);
  f.add(c0, c1, s0.rule);
  f.add(c0, c1, s1.rule);
  f.add(c0, c1, s0.left, s0.right);
  f.add(c0, c1, s1.left, s1.right);
  f.add(c0, c1, sizeOf(s0));
  f.add(c0, c1, sizeOf(s1));
  f.add(c0, c1, first0.form);
  f.add(c0, c1, last1.form);
  f.add(c0, c1, last0.form);
  f.add(c0, c1, s0.firstTag, s1.lastTag);
  f.add(c0, c1, s0.firstTag, s1.firstTag);
  f.add(c0, c1, s0.lastTag, s1.lastTag);
  f.add(c0, c1, m0.coarseClass, h0.form);
  f.add(c0, c1, m1.form);

  f.add(c0, q0.tag);
  f.add(c0, q0.form);
  f.add(c0, q0.fineClass);
  f.add(c0, q0.tag, q0.secondTag);
  f.add(c0, h0.form, q0.tag);
  f.add(c0, h0.form, q0.form);
  f.add(c0, h0.fineClass, q0.form);
  f.add(c0, h0.coarseClass, q0.coarseClass);
  f.add(c0, s0.rule, q0.tag);
  f.add(c0, s0.lastTag, q0.tag);
  f.add(c0, sizeOf(s0), q0.tag);
  f.add(c0, q0.tag, q1.tag);
  f.add(c0, q0.form, q1.tag);
  f.add(c0, q0.tag, q1.coarseClass);
  f.add(c0, q0.tag, q1.tag, q2.tag);
  f.add(s0.headTag, q0.form, q1.tag, q2.tag);

  f.add(c0, c1, q0.tag);
  f.add(c0, c1, q0.form);
  f.add(c0, c1, q0.tag, q1.tag);
  f.add(c0, c1, q0.tag, h0.form);
  f.add(c0, c1, q0.tag, h1.form);
  f.add(c0, h1.fineClass, q0.form);
  f.add(c0, c1, s1.right, q0.tag);
  f.add(s0.headTag, s1.headTag, q0.tag, q1.tag);

  f.add(c0, c1, c2);
  f.add(c0, c1, c2, q0.tag);
  f.add(c0, c1, c2, h0.form);
  f.add(c0, c1, c2, h1.form);
  f.add(c0, c1, c2, words[s2.head].form);
  f.add(c0, c1, c2, s2.below.category);
  f.add(c0, s0.headTag, s1.headTag, s2.headTag);
  f.add(c0, c1, words[sentence.length - 1].form, u32(s1.start == 0));
  f.end();
}

/** For choosing the labels of the top node. */
export function labelFeatures(f: Features, sentence: Sentence, s0: State): void {
  const words = sentence.words;
  const s1 = s0.below;
  const c0 = s0.category;
  const c1 = s1.category;
  const h0 = words[s0.head];
  const h1 = words[s1.head];
  const q0 = words[s0.end];
  const q1 = words[s0.end + 1];
  const first = words[s0.start];
  const last = words[s0.end - 1];
  const before = words[s0.start - 1];
  const modifier = words[s0.modifier];
  f.begin(Family.Label);

  f.add(c0);
  f.add(s0.rule);
  f.add(s0.left, s0.right);
  f.add(c0, s0.headTag);
  f.add(c0, h0.form);
  f.add(c0, h0.fineClass);
  f.add(c0, h0.coarseClass);
  f.add(s0.rule, h0.form);
  f.add(s0.rule, modifier.form);
  f.add(s0.rule, modifier.coarseClass);
  f.add(s0.rule, words[sentence.length - 1].form, u32(s0.start == 0));
  f.add(c0, sizeOf(s0));
  f.add(c0, first.form);
  f.add(c0, last.form);
  f.add(c0, s0.firstTag, s0.lastTag);

  f.add(c0, q0.tag);
  f.add(c0, q0.form);
  f.add(c0, q0.fineClass);
  f.add(c0, q0.tag, q0.secondTag);
  f.add(s0.rule, q0.tag);
  f.add(s0.rule, q0.form);
  f.add(s0.right, q0.tag, c0);
  f.add(c0, h0.form, q0.tag);
  f.add(c0, h0.form, q0.form);
  f.add(c0, h0.fineClass, q0.form);
  f.add(c0, h0.coarseClass, q0.coarseClass);
  f.add(c0, q0.tag, q1.tag);
  f.add(c0, q0.form, q1.tag);
  f.add(c0, q0.tag, q1.coarseClass);
  f.add(c0, q0.tag, q1.tag, words[s0.end + 2].tag);

  f.add(c0, c1);
  f.add(s0.rule, c1);
  f.add(c0, c1, s1.rule);
  f.add(c0, c1, s0.headTag, s1.headTag);
  f.add(c0, c1, h0.form);
  f.add(c0, c1, h1.form);
  f.add(c0, s0.headTag, h1.fineClass);
  f.add(c0, before.form);
  f.add(c0, c1, q0.tag);
  f.add(c0, c1, q0.form);
  f.add(c0, c1, s1.below.category);
  f.add(c0, c1, s1.below.category, q0.tag);
  f.end();
}

/** For choosing among the tagger's candidates for the next word. These have one weight each. */
export function tagFeatures(f: Features, words: Records<Word>, s0: State, tag: u32): void {
  const q0 = words[s0.end];
  const q1 = words[s0.end + 1];
  const gap = q0.gapOf(tag);
  f.begin(Family.TagChoice);
  f.add(tag, q0.tag);
  f.add(tag, q0.form);
  f.add(tag, q0.fineClass);
  f.add(tag, q1.tag);
  f.add(tag, s0.lastTag);
  f.add(tag, s0.category, s0.below.category);
  f.add(tag, s0.category, words[s0.head].form);
  // A feature for each step of the gap lets near gaps share what they learn.
  for (let step: u32 = 0; step < gap; step++) f.add(0);
  f.end();
}
