import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { CLI } from "../support/cli.ts";

/** Starts `kakehashi judge`, and gives its page's `url` and a promise of its `result` once it exits. */
export async function startJudge(cwd, args) {
  const child = spawn(process.execPath, [CLI, "judge", ...args.split(" ")], { cwd });
  onTestFinished(() => void child.kill("SIGKILL"));
  let stdout = "";
  child.stdout.on("data", (chunk) => (stdout += chunk));
  const result = once(child, "close").then(([status]) => ({ status, stdout }));
  const [message] = await once(child.stderr, "data");
  const url = /http:\S+/.exec(message)?.[0];
  if (!url) throw new Error(String(message));
  return { url, result, kill: (signal) => child.kill(signal) };
}
