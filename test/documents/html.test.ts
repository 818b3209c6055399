import { expect, test } from "vitest";
import { fakeSession, inOrder, toySession, translate } from "./support.ts";

const reversed = (html, options) => translate(fakeSession(options), "html", html);

test.each([
  ['<a href="/m">this <em>map</em></a> is <b>old</b>.', '<b>OLD</b> IS <a href="/m"><em>MAP</em> THIS</a>.'],
  [
    "<div>\n  <p> one two </p>\n  three<br>four five\n</div>",
    "<div>\n  <p> TWO ONE </p>\n  THREE<br>FIVE FOUR\n</div>",
  ],
  ["run <code>a &lt; b</code> now", "NOW <code>a &lt; b</code> RUN"],
  ['a <span translate="no">b &eacute;</span> c', 'C <span translate="no">b &eacute;</span> A'],
  [
    '<p class="x notranslate">a <b translate="yes">b c</b></p>',
    '<p class="x notranslate">a <b translate="yes">C B</b></p>',
  ],
  ['a <i lang="fr">b c</i> d', 'D <i lang="fr">b c</i> A'],
  ['<i class="icon"></i> <img src=x> one two <input>', '<i class="icon"></i> <img src=x> TWO ONE <input>'],
  ["press <img src=x> now", "NOW <img src=x> PRESS"],
  ["one <!-- c -->two three", "THREE <!-- c -->TWO ONE"],
  ["<a>home page</a> | <a>about us</a>", "<a>PAGE HOME</a> | <a>US ABOUT</a>"],
  ["a &amp; b &copy; c&nbsp;d", "&nbsp;D C &copy; B &amp; A"],
  ["<b>one <i>two</b> three</i>", "THREE <b><i>TWO</i> ONE</b>"],
  ["<ul><li>a b<li>c <b>d</ul></div>", "<ul><li>B A<li><b>D</b> C</ul></div>"],
  ["<img alt='a \"b\"' title=c src=d.png>", '<img alt="&quot;B&quot; A" title="C" src=d.png>'],
  ["<textarea placeholder='a b'>c <d></textarea>", '<textarea placeholder="B A">c <d></textarea>'],
  ["<option>a b<option value=1>c", '<option value="a b">B A<option value=1>C'],
  [
    '<html lang=en-GB><meta charset="shift_jis"><title>a b</title>',
    '<html lang="de"><meta charset="utf-8"><title>B A</title>',
  ],
  ["add H<sub>2</sub>SO<sub>4</sub> to 10<sup>2</sup>", "10<sup>2</sup> TO H<sub>2</sub>SO<sub>4</sub> ADD"],
  ["by 10<sup>&minus;<i>n</i></sup>", "10<sup>&minus;<i>n</i></sup> BY"],
  ["one word<sup><a>[1]</a></sup> here", "HERE WORD<sup><a>[1]</a></sup> ONE"],
  ["\ufeffa\r\nb\r\n", "\ufeffB A\r\n"],
  ["a \ufffc <code>x</code> b", "B <code>x</code> \ufffc A"],
])("%j", async (html, expected) => expect(await reversed(html)).toBe(expected));

test.each([
  "",
  "<!DOCTYPE html><script>if (a < b && c) go('<p>x</p>')</script><style>a > b { c: d }</style>",
  '<pre>a  b\n c</pre><svg><path d="M0"/><text>a</text></svg></p></br><?php echo 1 ?>',
  "<p>12 + 3</p><p contenteditable>a b</p><a href='x",
])("leaves %j as it is", async (html) => expect(await reversed(html)).toBe(html));

test("nothing that a model writes becomes markup", async () => {
  const dictionary = { a: '"><script>&lt;\ufffc' };
  const escaped = '"&gt;&lt;script&gt;&amp;lt;';
  expect(await reversed('<p title="a">a</p>', { dictionary })).toBe(
    `<p title="${escaped.replace('"', "&quot;")}">${escaped}</p>`,
  );
});

test("an element whose words were dropped takes one nearby, and lost objects come last", async () => {
  const session = inOrder({ dictionary: { the: "", "\ufffc": "" } });
  expect(await translate(session, "html", "see <a>the</a> map <code>x</code> now")).toBe(
    "SEE <a>MAP</a> NOW <code>x</code>",
  );
});

test("a footnote stays after its sentence", async () => {
  const html = "One two.<sup>1</sup> Six ten.";
  expect(await translate(inOrder(), "html", html)).toBe("ONE TWO.<sup>1</sup> SIX TEN.");
});

test("text that a model drops altogether stays", async () => {
  expect(await reversed("<p>the</p>", { dictionary: { the: "" } })).toBe("<p>the</p>");
});

test("refuses absurd nesting", () => expect(reversed("<b>".repeat(600))).rejects.toThrow(/doc nests over 512/));

test("follows a real model's alignment", async () => {
  const html = '<p><a href="/m"><em>先生</em></a>は<b>地\n図</b>を<i>買った</i>。<u>駅はどこですか。</u></p>';
  expect(await translate(toySession("phrase"), "html", html)).toMatch(
    /^<p>(?:The )?<a href="\/m"><em>(?:The )?teacher<\/em><\/a> <i>bought.*<\/i> .*<b>.*map<\/b>\. <u>Where is the station\?<\/u><\/p>$/,
  );
});
