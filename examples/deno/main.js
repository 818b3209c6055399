import { createHandler } from "kakehashi/server";

export default { fetch: createHandler() };
