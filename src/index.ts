// The public API. The two halves are bundled apart, so that a user's bundler can drop either whole.
export * from "./tools.ts";
export * from "./translator.ts";
