import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

/** A folder of src/ imports only from those before it. */
const LAYERS = [
  "engine",
  "model",
  "text",
  "formats",
  "align",
  "lm",
  "reorder",
  "parse",
  "rules",
  "evaluate",
  "translate",
  "documents",
  "train",
  "moses",
  "server",
  "cli",
  "web",
];
const NODE_ONLY = { group: ["node:*"], message: "Only cli/ and the Node entries may know the runtime." };
const ENTRIES = {
  regex: "^#(?!kernels)|^(\\.\\./)+(index|node|browser|edge|worker)\\.ts$",
  message: "Take a Runtime.",
};

const restrict = (files, patterns, ignores = []) => ({
  files,
  ignores,
  rules: { "no-restricted-imports": ["error", { patterns }] },
});

const layerRules = LAYERS.map((layer, index) => {
  const later = LAYERS.slice(index + 1);
  const order = { regex: `^(\\.\\./)+(${later.join("|")})/`, message: `${layer}/ may import only earlier layers.` };
  const runtime = { cli: [], web: [NODE_ONLY] }[layer] ?? [NODE_ONLY, ENTRIES];
  return restrict([`src/${layer}/**`], [order, ...runtime]);
});

export default defineConfig(
  { ignores: ["dist", "build"] },
  js.configs.recommended,
  typescript.configs.strict,
  { files: ["src/**", "assembly/**"], rules: { "@typescript-eslint/explicit-module-boundary-types": "error" } },
  {
    files: ["assembly/**"],
    rules: {
      // Only methods can carry @inline, and integer literals are exact to 64 bits.
      "@typescript-eslint/no-extraneous-class": "off",
      "no-loss-of-precision": "off",
    },
  },
  restrict(["src/*.ts", "src/browser/**"], [NODE_ONLY], ["src/node*.ts"]),
  layerRules,
);
