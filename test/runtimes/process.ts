import { spawn } from "node:child_process";
import { onTestFinished } from "vitest";

/** Runs a server until the end of the current test, and returns the address that it announces. */
export function startServer(command, args, options = {}) {
  const server = spawn(command, args, { ...options, detached: true, stdio: ["ignore", "ignore", "pipe"] });
  // The whole group, since Deno's launcher leaves the work to a child.
  onTestFinished(() => void (server.exitCode === null && process.kill(-server.pid)));
  let log = "";
  return new Promise((resolve, reject) => {
    server.on("exit", () => reject(new Error(log)));
    server.stderr.on("data", (data) => {
      const address = /(http:\/\/\S+:\d+)\//.exec((log += data));
      if (address) resolve(address[1]);
    });
  });
}
