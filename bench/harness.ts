import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { gunzipSync } from "node:zlib";

/** One line of the report. `ours` and `peer` are measured in the same run. */
export interface Row {
  measure: string;
  ours: string;
  peer?: string;
  ratio?: number;
}

/** The default export of each file in suites/. It may write in `folder`, which is removed afterwards. */
export type Suite = (folder: string) => AsyncIterable<Row>;

export const CLI = `node ${resolve("dist/cli.js")}`;

/** A path in the folder of public corpora and reference outputs. */
export function shared(path: string): string {
  return resolve(process.env.KAKEHASHI_DATA ?? "../shared", path);
}

export function fileLines(path: string): string[] {
  const bytes = readFileSync(path);
  return (path.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString().replace(/\n$/, "").split("\n");
}

export function onPath(...programs: string[]): boolean {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return programs.every((program) => folders.some((folder) => existsSync(join(folder, program))));
}

/** Runs a shell command and returns its output and the CPU seconds of it and all its children. */
export function timeCommand(command: string, cwd?: string): { seconds: number; stdout: string; stderr: string } {
  const script = `set -eo pipefail; ${command}\ntimes >&3`;
  const run = spawnSync("bash", ["-c", script], {
    cwd,
    encoding: "utf8",
    maxBuffer: 1 << 29,
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  if (run.status !== 0) throw new Error(`${command} failed:\n${run.stderr.slice(-2000)}`);
  const times = [...String(run.output[3]).matchAll(/(\d+)m([\d.]+)s/g)];
  const seconds = times.reduce((sum, [, minutes, rest]) => sum + 60 * Number(minutes) + Number(rest), 0);
  return { seconds, stdout: run.stdout, stderr: run.stderr };
}

/** Runs `work` in this process and returns its result and the CPU seconds of all threads, the least of `repeats`. */
export async function timeCall<Result>(
  work: () => Result | Promise<Result>,
  repeats = 1,
): Promise<{ seconds: number; result: Result }> {
  const before = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  const seconds = (user + system) / 1e6;
  return { seconds: repeats > 1 ? Math.min(seconds, (await timeCall(work, repeats - 1)).seconds) : seconds, result };
}
