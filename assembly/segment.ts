export * from "./memory/exports";
export * from "./collections/exports";
export * from "./segment/exports";
