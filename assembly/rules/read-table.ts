import { Arena } from "../memory/arena";
import { Fault, fail } from "../memory/host";
import { List } from "../memory/list";
import { ORIENTATIONS } from "./rule";
import { RuleList } from "./rule-list";
import { ROOT, RuleTable } from "./rule-table";

/** Lists a table's rules, those of one source together, in the order of the sources' symbols. */
export function listTable(arena: Arena, table: RuleTable): RuleList {
  const rules = RuleList.create(arena, table.scoreCount);
  listSubtree(table, ROOT, List.create<i32>(arena), rules);
  return rules;
}

function listSubtree(table: RuleTable, node: i32, source: List<i32>, rules: RuleList): void {
  for (let rule = table.firstRule(node); rule < table.firstRule(node + 1); rule++) {
    rules.sources.add(source.items, source.length);
    for (let i = table.firstTarget(rule); i < table.firstTarget(rule + 1); i++) {
      rules.targets.items.push(table.targetSymbol(i));
      rules.links.push(table.targetLink(i));
    }
    rules.targets.close();
    for (let column = 0; column < table.scoreCount; column++) rules.scores.push(table.score(rule, column));
    if (table.hasOrientations) {
      rules.orientations.append(table.orientationsToPrevious(rule), ORIENTATIONS);
      rules.orientations.append(table.orientationsToNext(rule), ORIENTATIONS);
    }
    rules.counts.push(table.count(rule));
    rules.usefulness.push(table.count(rule));
  }
  if (table.firstChild(node) <= node) fail(Fault.DamagedSection);
  for (let child = table.firstChild(node); child < table.firstChild(node + 1); child++) {
    source.push(table.symbolOf(child));
    listSubtree(table, child, source, rules);
    source.pop();
  }
}
