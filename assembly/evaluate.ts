export * from "./memory/exports";
export * from "./collections/exports";
export * from "./text/exports";
export * from "./metrics/exports";
