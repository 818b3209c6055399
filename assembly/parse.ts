export * from "./memory/exports";
export * from "./collections/exports";
export * from "./parse/exports";
export * from "./parse/training/exports";
