import { Sequences } from "../collections/sequences";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { SectionReader, SectionWriter } from "../memory/section";
import { listTable } from "./read-table";
import { RuleList } from "./rule-list";
import { RuleTable } from "./rule-table";
import { writeTable } from "./write-table";

const LOWEST_LOG: f32 = -100;

export function createRuleList(arena: Arena, scoreCount: i32): RuleList {
  return RuleList.create(arena, scoreCount);
}

/** Adds rules whose scores and orientations are plain probabilities, as Moses's tables have them. */
export function addRules(
  scratch: Arena,
  rules: RuleList,
  sources: Sequences<i32>,
  targets: Sequences<i32>,
  links: List<i32>,
  scores: List<f64>,
  orientations: List<f64>,
  counts: List<f32>,
): void {
  const added = RuleList.create(scratch, rules.scoreCount);
  added.sources = sources;
  added.targets = targets;
  added.links = links;
  added.counts = added.usefulness = counts;
  for (let i = 0; i < scores.length; i++) added.scores.push(max(<f32>Math.log(scores[i]), LOWEST_LOG));
  for (let i = 0; i < orientations.length; i++)
    added.orientations.push(max(<f32>Math.log(orientations[i]), LOWEST_LOG));
  rules.addAll(added);
}

export function ruleCount(rules: RuleList): i32 {
  return rules.length;
}

export function writeRuleTable(arena: Arena, rules: RuleList, limit: i32, bits: i32): List<u8> {
  const writer = SectionWriter.create(arena);
  writeTable(writer, rules, limit, bits);
  return writer.bytes;
}

export function listRuleTable(arena: Arena, section: List<u8>): RuleList {
  return listTable(arena, RuleTable.read(SectionReader.create(arena, section)));
}

export function ruleSources(rules: RuleList): Sequences<i32> {
  return rules.sources;
}

export function ruleTargets(rules: RuleList): Sequences<i32> {
  return rules.targets;
}

export function ruleLinks(rules: RuleList): List<i32> {
  return rules.links;
}

export function ruleCounts(rules: RuleList): List<f32> {
  return rules.counts;
}

/** The scores as `addRules` takes them. */
export function ruleProbabilities(arena: Arena, rules: RuleList): List<f64> {
  return exponentials(arena, rules.scores);
}

export function ruleOrientationProbabilities(arena: Arena, rules: RuleList): List<f64> {
  return exponentials(arena, rules.orientations);
}

function exponentials(arena: Arena, logs: List<f32>): List<f64> {
  const values = List.create<f64>(arena, logs.length);
  for (let i = 0; i < logs.length; i++) values[i] = Math.exp(logs[i]);
  return values;
}
