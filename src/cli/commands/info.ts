import { readContainer, type Container } from "../../model/container.ts";
import { writeOutput } from "../files.ts";
import { MODEL_HELP, readModelBytes } from "../model.ts";
import { createCommand } from "../options.ts";

export const command = createCommand("info", "Check a model and describe it")
  .argument("<model>", MODEL_HELP)
  .option("--json", "write JSON")
  .action(async (name: string, { json }: { json?: boolean }) => {
    const summary = summarize(readContainer(await readModelBytes(name), { name }));
    await writeOutput(undefined, json ? JSON.stringify(summary, null, 2) + "\n" : outline(summary, ""));
  });

function summarize({ manifest, sections }: Container): object {
  const sizes = Object.entries(sections).map(([role, { bytes, ...kind }]) => [role, { ...kind, bytes: bytes.length }]);
  return { ...manifest, sections: Object.fromEntries(sizes) };
}

/** A line for each field. Lists of numbers and small records stay on one line. */
function outline(record: object, indent: string): string {
  const show = (value: unknown): string =>
    String(typeof value === "number" && !Number.isInteger(value) ? Number(value.toPrecision(4)) : value);
  const lines = Object.entries(record).map(([name, value]) => {
    const label = Array.isArray(record) ? `${indent}-` : `${indent}${name}:`;
    if (typeof value !== "object" || value === null) return `${label} ${show(value)}\n`;
    const fields = Object.entries(value);
    const isList = Array.isArray(value);
    if (fields.some(([, field]) => typeof field === "object" || (isList && typeof field === "string")))
      return `${label}\n${outline(value, `${indent}  `)}`;
    const items = fields.map(([key, field]) => (isList ? show(field) : `${key} ${show(field)}`));
    return `${label} ${items.join(isList ? " " : ", ")}\n`;
  });
  return lines.join("");
}
