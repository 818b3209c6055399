import { createHandler } from "kakehashi/server";

// A Worker's 128 MB hold one bundled model. Deploy a second Worker for the other direction.
export default { fetch: createHandler({ models: ["ja-en"], maxRequestSize: 100_000 }) };
