// Importing this supplies the web platform's Translator where there is none.
import { Translator } from "./translator.ts";

if (!("Translator" in globalThis)) {
  Object.defineProperty(globalThis, "Translator", { value: Translator, writable: true, configurable: true });
}
