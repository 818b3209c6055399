export * from "./memory/exports";
export * from "./tune/exports";
