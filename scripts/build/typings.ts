const FUNCTION = /\/\*\*((?:(?!\*\/).)*)\*\/\s*export function (\w+)/gs;

/**
 * Gathers the compiler's typings into one `Kernels` interface. They describe its glue code, which copies structs;
 * the engine calls the bare exports, so every class becomes a pointer branded with its name.
 */
export function kernelTypings(declarations: Map<string, string>): string {
  const modules = [...declarations].map(([name, source]) => {
    const methods = [...source.matchAll(FUNCTION)].map(([, comment, method]) => signature(method, comment));
    return `  "${name}": {\n${methods.join("")}  };\n`;
  });
  return [
    "export type Pointer<Name extends string = string> = number & { readonly pointsTo: Name };\n",
    `export interface Kernels {\n${modules.join("")}}\n`,
  ].join("");
}

function signature(method: string, comment: string): string {
  const parameters = [...comment.matchAll(/@param (\w+) `(.+)`/g)].map(
    ([, name, type]) => `${name}: ${hostType(type)}`,
  );
  const result = /@returns `(.+)`/.exec(comment)?.[1];
  const resultType = result === "bool" ? "0 | 1" : result ? hostType(result) : "void";
  return `    ${method}(${parameters.join(", ")}): ${resultType};\n`;
}

function hostType(type: string): string {
  if (type.endsWith(" | null")) return `${hostType(type.slice(0, -" | null".length))} | 0`;
  if (type.includes("/")) return `Pointer<"${type.replaceAll(/[\w~-]+\//g, "")}">`;
  return type === "bool" ? "boolean" : type === "i64" || type === "u64" ? "bigint" : "number";
}
