export { InputError, UsageError } from "./engine/errors.ts";
