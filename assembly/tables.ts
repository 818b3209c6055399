export * from "./memory/exports";
export * from "./collections/exports";
export * from "./rules/exports";
export * from "./extract/exports";
