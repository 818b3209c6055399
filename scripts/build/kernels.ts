import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { kernelTypings } from "./typings.ts";

type Target = "release" | "checked";

const CACHE = "build/cache";
const OUTPUT: Record<Target, string> = { release: "dist/wasm", checked: "build/checked" };

/** Compiles each entry file of assembly/ to a module, unless nothing that it imports has changed. */
export async function compileKernels(targets: Target[]): Promise<void> {
  const names = readdirSync("assembly").flatMap((file) => /^(.+)\.ts$/.exec(file)?.[1] ?? []);
  const declarations = new Map<string, string>();
  for (const target of targets) {
    mkdirSync(OUTPUT[target], { recursive: true });
    for (const name of names) {
      const stem = await compile(name, target);
      const binary = readFileSync(`${stem}.wasm`);
      writeFileSync(join(OUTPUT[target], `${name}.wasm`), binary);
      writeFileSync(join(OUTPUT[target], `${name}.shared.wasm`), withSharedMemory(binary));
      declarations.set(name, readFileSync(`${stem}.d.ts`, "utf8"));
    }
  }
  writeFileSync("build/kernels.d.ts", kernelTypings(declarations));
}

async function compile(name: string, target: Target): Promise<string> {
  const entry = `assembly/${name}.ts`;
  const stem = join(CACHE, `${name}.${target}`);
  const stamp = fingerprint(entry);
  if (existsSync(`${stem}.stamp`) && readFileSync(`${stem}.stamp`, "utf8") === stamp) return stem;

  const { default: asc } = await import("assemblyscript/asc");
  const options = [entry, "--target", target, "--outFile", `${stem}.wasm`, "--bindings", "raw"];
  const { error } = await asc.main(options, { stdout: process.stdout, stderr: process.stderr });
  if (error) throw new Error(`${entry} did not compile.`);
  writeFileSync(`${stem}.stamp`, stamp);
  return stem;
}

function fingerprint(entry: string): string {
  const hash = createHash("sha256").update(readFileSync("asconfig.json"));
  hash.update(readFileSync("node_modules/assemblyscript/package.json"));
  const files = new Set([entry]);
  for (const file of files) {
    const source = readFileSync(file, "utf8");
    hash.update(source);
    for (const [, path] of source.matchAll(/from "(\.[^"]+)"/g)) files.add(join(dirname(file), `${path}.ts`));
  }
  return hash.digest("hex");
}

/** The builds for shared and unshared memory differ only in one flag of the memory import. */
function withSharedMemory(binary: Buffer): Buffer {
  const memoryImport = Buffer.from("\x03env\x06memory\x02", "latin1");
  const SHARED = 0b10;
  const shared = Buffer.from(binary);
  shared[binary.indexOf(memoryImport) + memoryImport.length] |= SHARED;
  return shared;
}
