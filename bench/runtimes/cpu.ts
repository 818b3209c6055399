import { readdirSync, readFileSync } from "node:fs";

/** The nanoseconds that each thread of each process below `parent` has run. Only Linux tells. */
function threadTimes(parent = "self", times = new Map<string, number>()): Map<string, number> {
  try {
    for (const thread of readdirSync(`/proc/${parent}/task`)) {
      const read = (file: string): string => readFileSync(`/proc/${parent}/task/${thread}/${file}`, "utf8");
      if (parent !== "self") times.set(thread, parseInt(read("schedstat")));
      for (const child of read("children").match(/\d+/g) ?? []) threadTimes(child, times);
    }
  } catch {
    // It has just ended.
  }
  return times;
}

/** The result of `work`, and the CPU milliseconds that this process's descendants spent meanwhile, or else NaN. */
export async function withCpuTime<Result>(work: () => Promise<Result>): Promise<[Result, number]> {
  const before = threadTimes();
  const result = await work();
  const spent = [...threadTimes()].map(([thread, time]) => time - (before.get(thread) ?? 0));
  return [result, spent.length ? spent.reduce((sum, time) => sum + time) / 1e6 : NaN];
}
