export * from "./memory/exports";
export * from "./collections/exports";
export * from "./align/exports";
export * from "./classes/exports";
