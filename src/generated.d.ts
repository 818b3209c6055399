// Modules that scripts/build/bundle.ts writes from what it finds in dist/ and models/.

declare module "#assets" {
  /** The address of each file that ships with the package, by its path from the package's root. */
  export const assets: Record<string, string>;
}

declare module "#tool-assets" {
  /** The same for the large files that no translator reads, which a bundler can then leave out. */
  export const assets: Record<string, string>;
}

declare module "#modules" {
  /** Compiled by workerd, which cannot compile bytes. */
  export const modules: Record<string, WebAssembly.Module>;
}

declare module "cloudflare:workers" {
  export const env: { ASSETS?: { fetch(url: string): Promise<Response> } };
}
