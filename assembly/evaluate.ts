export * from "./memory/exports";
export * from "./collections/exports";
export * from "./metrics/exports";
