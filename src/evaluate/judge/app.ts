import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { csrf } from "hono/csrf";
import { HTTPException } from "hono/http-exception";
import { secureHeaders } from "hono/secure-headers";
import { UsageError } from "../../engine/errors.ts";
import type { Choice, JudgingSession } from "./session.ts";
import { tallyJudgements } from "./tally.ts";
import { KEYS_SCRIPT, messagePage, questionPage, resultPage } from "./views.ts";

const LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "[::1]"];
const MAX_FORM_BYTES = 1024;
const QUESTION = "/questions/:number{[1-9][0-9]*}";

const HEADERS = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'none'"],
    scriptSrc: ["'self'"],
    styleSrc: ["'unsafe-inline'"],
    imgSrc: ["data:"],
    formAction: ["'self'"],
    frameAncestors: ["'none'"],
  },
  // Under "no-referrer" a browser would hide the origin of the page's own forms.
  referrerPolicy: "same-origin",
  strictTransportSecurity: false,
});

/** The judging page, for a server on the loopback interface. `onFinish` is called when the judge says so. */
export function judgingApp(session: JudgingSession, onFinish: () => void): Hono {
  // A tab left open by an earlier run shows other sentences, and must not answer for these.
  const token = crypto.randomUUID();
  const app = new Hono();
  app.use(HEADERS, async (c, next) => {
    // Another site could point its own name at this machine, and so count as the page's origin.
    if (!LOOPBACK_HOSTS.includes(new URL(c.req.url).hostname)) return c.text("Open this page at 127.0.0.1.", 403);
    c.header("Cache-Control", "no-store");
    await next();
  });
  app.post("*", csrf(), bodyLimit({ maxSize: MAX_FORM_BYTES }), async (c, next) => {
    if ((await c.req.parseBody()).token === token) return next();
    return c.html(messagePage("That answer was not saved", "The page was left over from an earlier run.", true), 403);
  });

  app.get("/keys.js", (c) => c.body(KEYS_SCRIPT, 200, { "Content-Type": "text/javascript" }));
  app.get("/", (c) => {
    if (session.next !== undefined) return c.html(questionPage(session, session.next, token));
    return c.html(resultPage(tallyJudgements([{ name: "", judgements: session.judgements }]), session.length, token));
  });
  app.get(QUESTION, (c) => {
    const index = Number(c.req.param("number")) - 1;
    return index < (session.next ?? session.length) ? c.html(questionPage(session, index, token)) : c.redirect("/");
  });
  app.post(QUESTION, async (c) => {
    const number = Number(c.req.param("number"));
    await session.answer(number - 1, (await c.req.parseBody()).choice as Choice);
    return c.redirect(number < (session.next ?? session.length) ? `/questions/${number + 1}` : "/", 303);
  });
  app.post("/finish", (c) => {
    onFinish();
    return c.html(messagePage("Finished", "Your answers are saved. You can close this page.", false));
  });
  app.onError((error, c) => {
    if (error instanceof HTTPException) return error.getResponse();
    return c.html(
      messagePage("That answer was not saved", error.message, true),
      error instanceof UsageError ? 400 : 500,
    );
  });
  return app;
}
