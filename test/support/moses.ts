import { importMoses } from "../../src/moses/import.ts";
import { runtime } from "./runtime.ts";

export const textSource = (name, text) => ({ name, chunks: [Buffer.from(text)] });

/** Imports a system from the text of its files, by name. */
export const importFiles = (files) =>
  importMoses(runtime, textSource("moses.ini", files["moses.ini"]), { open: (name) => textSource(name, files[name]) });
