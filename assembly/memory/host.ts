/** Why a kernel gave up. src/engine/errors.ts words each one for the user, in this order. */
export enum Fault {
  OutOfMemory,
  DamagedSection,
}

/** Throws in the host, and so never returns. */
export declare function fail(fault: Fault): void;
