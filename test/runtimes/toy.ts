import { train } from "../../src/index.ts";

const words = (text) => text.split(", ").map((pair) => pair.split(" "));

export const PAIRS = words("red rote, small kleine, old alte").flatMap((adjective) =>
  words("cat katze, cow kuh, goat ziege").flatMap((noun) =>
    words("sleeps schläft, eats frisst, waits wartet").map((verb) =>
      ["the", "die"].map((article, side) => `${article} ${adjective[side]} ${noun[side]} ${verb[side]}`),
    ),
  ),
);

export const TOY = { from: "en", to: "de", threads: 1 };

/** Translates "the red cat sleeps" and the like, whatever language it claims. */
export const toyModel = (to = "de") => train(PAIRS, { ...TOY, to });
