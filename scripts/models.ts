// npm run models -- DATA_FOLDER [NAME…] rebuilds the bundled models. docs/development.md says what the folder holds.
import { writeOutput } from "../src/cli/files.ts";
import { buildRulesModel } from "./models/lexicon.ts";
import { buildParserModel } from "./models/parser.ts";
import { buildTranslator } from "./models/translators.ts";

const BUILDERS: Record<string, (dataFolder: string) => Promise<Uint8Array>> = {
  "ja-en": (folder) => buildTranslator(folder, "ja", "en"),
  "en-ja": (folder) => buildTranslator(folder, "en", "ja"),
  "en-parser": buildParserModel,
  "ja-en-rules": buildRulesModel,
};

const [dataFolder, ...names] = process.argv.slice(2);
if (!dataFolder || !names.every((name) => Object.hasOwn(BUILDERS, name))) {
  console.error(`Usage: npm run models -- DATA_FOLDER [${Object.keys(BUILDERS).join(" | ")}]…`);
  process.exit(2);
}
for (const name of names.length ? names : Object.keys(BUILDERS)) {
  const bytes = await BUILDERS[name](dataFolder);
  await writeOutput(`models/${name}.kkh`, bytes);
  console.log(`models/${name}.kkh: ${(bytes.length / 1e6).toFixed(1)} MB`);
}
