/* global Deno */
import { createHandler } from "kakehashi/server";

Deno.serve(createHandler());
