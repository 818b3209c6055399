// Builds dist/. With --checked, also the kernels with assertions that the tests run.
import { parseArgs } from "node:util";
import { bundle } from "./build/bundle.ts";
import { compileDictionary } from "./build/dictionary.ts";
import { compileKernels } from "./build/kernels.ts";
import { buildPlayground } from "./build/playground.ts";

const { values } = parseArgs({ options: { checked: { type: "boolean", default: false } } });
await compileKernels(values.checked ? ["release", "checked"] : ["release"]);
compileDictionary();
await bundle();
await buildPlayground();
