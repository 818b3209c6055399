import { html } from "hono/html";
import { renderPage, sentence, type Html } from "../page.ts";
import type { Choice, JudgingSession } from "./session.ts";
import { tallyRemarks, tallyTable, type Tally } from "./tally.ts";

const STYLE = `
main { max-width: 64rem; padding-top: 1.5rem; }
header, nav { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline; gap: 0.5rem 1rem; }
header .note, nav .note { margin: 0; }
nav { margin-top: 1.5rem; }
nav a { text-decoration: none; }
progress { display: block; width: 100%; height: 5px; margin: 1rem 0 1.4rem; appearance: none; border: 0; }
progress, ::-webkit-progress-bar { background: var(--rule); border-radius: 3px; }
::-webkit-progress-value { background: var(--accent); border-radius: 3px; }
::-moz-progress-bar { background: var(--accent); }
section { margin-bottom: 1.4rem; }
h2 { margin: 0; color: var(--faint); font-size: 0.78rem; letter-spacing: 0.07em; text-transform: uppercase; }
.sentence { display: block; font-size: 1.1rem; }
.sentence:empty::before { content: "(empty)"; color: var(--faint); font-style: italic; }
.choices { display: grid; grid-template-columns: 1fr 1fr; gap: 1rem; margin-top: 1.4rem; }
@media (max-width: 40rem) { .choices { grid-template-columns: 1fr; } }
button { padding: 0.8rem 1.1rem; color: inherit; font: inherit; cursor: pointer; }
button:hover, button[aria-pressed="true"] { border-color: var(--accent); }
button[aria-pressed="true"] { box-shadow: 0 0 0 2px var(--accent); }
button:has(.sentence) { display: grid; align-content: start; gap: 0.7rem; min-height: 9rem; text-align: start; }
button[value="tie"] { grid-column: 1 / -1; }
.hint { color: var(--faint); }
th:first-child, th, td { text-align: center; }
td { font-size: 1.4rem; font-weight: 600; }
kbd {
  display: inline-block; min-width: 1.7rem; margin-right: 0.3rem; padding: 0 0.35rem; text-align: center;
  border: 1px solid var(--rule); border-bottom-width: 3px; border-radius: 6px;
  background: var(--paper); color: var(--ink); font: inherit; font-weight: 600;
}
`;

/** Presses the control whose aria-keyshortcuts has the key, or has its place on a keyboard without Latin letters. */
export const KEYS_SCRIPT = `
addEventListener("keydown", (event) => {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = /^[ -~]$/.test(event.key) ? event.key.toUpperCase() : event.code.replace(/^(Key|Digit)/, "");
  const control = document.querySelector('[aria-keyshortcuts~="' + CSS.escape(key) + '"]');
  if (!control) return;
  event.preventDefault();
  control.click();
});
`;

/** `token` ties the page's forms to the server that made it. */
export function questionPage(session: JudgingSession, index: number, token: string): string {
  const { source, reference, a, b, choice } = session.question(index);
  const context = (title: string, text?: string): Html | false =>
    text !== undefined &&
    html`<section>
      <h2>${title}</h2>
      ${sentence(text)}
    </section>`;
  const button = (value: Choice, keys: string, hint: string, text?: string): Html =>
    html`<button
      class="card"
      name="choice"
      value="${value}"
      aria-keyshortcuts="${keys}"
      aria-pressed="${String(value === choice)}"
    >
      <span class="hint"><kbd>${keys[0]}</kbd> ${hint}</span>${text !== undefined && sentence(text)}
    </button>`;
  return frame(
    html`<header>
        <h1>Which translation is better?</h1>
        <p class="note">${index + 1} of ${session.length}</p>
      </header>
      <progress aria-label="Answered" value="${session.next ?? session.length}" max="${session.length}"></progress>
      ${context("Source", source)} ${context("Reference", reference)}
      <form class="choices" method="post" action="/questions/${index + 1}">
        <input type="hidden" name="token" value="${token}" />
        ${button("a", "A 1", "is better", a)} ${button("b", "B 2", "is better", b)}
        ${button("tie", "N 3", "No difference")}
      </form>
      <nav>
        <span>${backLink(index)}</span>
        <p class="note">Each answer is saved at once. You can stop at any time.</p>
        <span>${choice && nextLink(index)}</span>
      </nav>`,
  );
}

export function resultPage(tally: Tally, questions: number, token: string): string {
  const [headings, ...rows] = tallyTable(tally).map((row) => row.slice(1));
  return frame(
    html`<h1>All judged. Thank you.</h1>
      <p class="note">${tallyRemarks(tally).join(" ")}</p>
      <div class="card scroll">
        <table>
          <thead>
            <tr>
              ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${rows.map(
              (row) =>
                html`<tr>
                  ${row.map((cell) => html`<td>${cell}</td>`)}
                </tr>`,
            )}
          </tbody>
        </table>
      </div>
      <nav>
        <span>${backLink(questions)}</span>
        <form method="post" action="/finish">
          <input type="hidden" name="token" value="${token}" />
          <button class="card" aria-keyshortcuts="F"><kbd>F</kbd> Finish</button>
        </form>
      </nav>`,
  );
}

export function messagePage(title: string, message: string, canGoOn: boolean): string {
  return frame(
    html`<h1>${title}</h1>
      <p class="note">${message}</p>
      ${canGoOn && html`<a href="/" autofocus>Go on judging</a>`}`,
  );
}

function backLink(index: number): Html | false {
  return index > 0 && html`<a href="/questions/${index}" aria-keyshortcuts="ArrowLeft"><kbd>←</kbd> Back</a>`;
}

function nextLink(index: number): Html {
  return html`<a href="/questions/${index + 2}" aria-keyshortcuts="ArrowRight">Next <kbd>→</kbd></a>`;
}

function frame(body: Html): string {
  return renderPage(
    "Judge translations",
    STYLE,
    html`${body}
      <script src="/keys.js"></script>`,
  );
}
