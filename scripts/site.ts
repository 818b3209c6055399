// Writes the built playground to a folder, as a static site.
import { parseArgs } from "node:util";
import { writeSite } from "./build/playground.ts";

const [folder = "build/site"] = parseArgs({ allowPositionals: true }).positionals;
writeSite(folder);
console.error(`The playground is in ${folder}; put that folder on any static host.`);
