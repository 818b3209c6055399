// The frame that the report and the judging page share. The `html` tag escapes every string put into it.
import { html, raw } from "hono/html";

export type Html = ReturnType<typeof html>;

const STYLE = `
:root {
  color-scheme: light dark;
  --paper: #faf9f6; --card: #fff; --ink: #1f2328; --faint: #62676f; --rule: #e2dfd8; --accent: #b93a21;
  --good: #176b3a; --good-wash: #d9f2e1; --bad: #a82a2a; --bad-wash: #fbe1de; --line-lightness: 55%;
}
@media (prefers-color-scheme: dark) {
  :root {
    --paper: #15171b; --card: #1d2026; --ink: #e8e6e1; --faint: #9ba1ab; --rule: #32363e; --accent: #f58a6e;
    --good: #74d99b; --good-wash: #1b3d29; --bad: #f79a93; --bad-wash: #4b2424; --line-lightness: 76%;
  }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--paper); color: var(--ink); font: 16px/1.55 system-ui, sans-serif; }
main { max-width: 72rem; margin: 0 auto; padding: 2.5rem 1.25rem 4rem; }
h1 { margin: 0; font-size: 1.9rem; line-height: 1.2; letter-spacing: -0.02em; }
h2 { margin: 2.75rem 0 0; font-size: 1.25rem; }
a { color: var(--accent); }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
.note { margin: 0.35rem 0 1rem; max-width: 52rem; color: var(--faint); }
.card { background: var(--card); border: 1px solid var(--rule); border-radius: 10px; }
.scroll { overflow-x: auto; }
.sentence { white-space: pre-wrap; overflow-wrap: anywhere; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.6rem 0.8rem; text-align: right; vertical-align: top; }
th:first-child { text-align: left; }
thead th { color: var(--faint); font-size: 0.85rem; vertical-align: bottom; }
tbody tr { border-top: 1px solid var(--rule); }
`;

/** A whole document. `style` is the page's own rules, never a user's text. */
export function renderPage(title: string, style: string, body: Html): string {
  return String(
    html`<!doctype html>
      <html lang="en">
        <head>
          <meta charset="utf-8" />
          <meta name="viewport" content="width=device-width, initial-scale=1" />
          <link rel="icon" href="data:," />
          <title>${title}</title>
          ${raw(`<style>${STYLE}${style}</style>`)}
        </head>
        <body>
          <main>${body}</main>
        </body>
      </html>`,
  );
}

/** A user's sentence, with its spaces kept and in its own direction of writing. */
export function sentence(content: string | (Html | string)[]): Html {
  return html`<span class="sentence" dir="auto">${content}</span>`;
}
