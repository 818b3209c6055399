/** Something is wrong with a file, a model or a text. The message names the cause and the cure. */
export class InputError extends Error {
  override name = "InputError";
}

/** An option or argument is unknown, missing or out of range. */
export class UsageError extends TypeError {
  override name = "UsageError";
}

/** In the order of `Fault` in assembly/memory/host.ts. */
const FAULTS = [
  "This job needs more memory than WebAssembly can have here (at most 4 GiB); use less data.",
  "The model is damaged; download or train it again.",
];

export function faultError(fault: number): InputError {
  return new InputError(FAULTS[fault]);
}
