import { describe, expect, test } from "vitest";
import { fakeSession, inOrder, translate } from "./support.ts";

const message = async (text, session = fakeSession()) =>
  JSON.parse(await translate(session, "json", JSON.stringify(text)));

describe("a message", () => {
  test.each([
    ["%2$d files to {{owner}} by %1$s.", "%1$s BY {{owner}} TO FILES %2$d."],
    ["a {name} b {0:>4} c %(n)s d %{x} e $t(k) f $USER$", "$USER$ F $t(k) E %{x} D %(n)s C {0:>4} B {name} A"],
    ["see <0>the <b>map</b></0> now<br/>a b", "NOW <0><b>MAP</b> THE</0> SEE<br/>B A"],
    ["one car | two cars\n a b ", "CAR ONE | CARS TWO\n B A "],
    ["go https://a.org/{id}?q=%20 now", "NOW https://a.org/{id}?q=%20 GO"],
    ["a {n, plural, offset:1 =0 {b c} other {# d {x}}} e", "E {n, plural, offset:1 =0 {C B} other {{x} D #}} A"],
    [
      "😀 {g, select, m {{n, plural, one {a b}}} other {c '{d}'}}",
      "😀 {g, select, m {{n, plural, one {B A}}} other {'{d}' C}}",
    ],
    ["on {d, date, ::yMd} it''s {0}", "{0} IT''S {d, date, ::yMd} ON"],
  ])("%j", async (text, expected) => expect(await message(text)).toBe(expected));

  test("gains no placeholder or tag from the model", async () => {
    const session = inOrder({ dictionary: { a: "{x}<b>%s", b: "l'" } });
    expect(await message("a c", session)).toBe("｛x｝＜b＞％s C");
    expect(await message("a %d", session)).toBe("｛x｝＜b＞%%s %d");
    expect(await message("{n, plural, other {b}}", session)).toBe("{n, plural, other {l’}}");
  });

  test.each([
    ["&Save all", "保存 ALL(&S)"],
    ["_Open", "_OPEN"],
    ["E&xit now", "E&XIT NOW"],
    ["R&D & more", "R&D & MORE"],
  ])("keeps the accelerator of %j", async (text, expected) => {
    expect(await message(text, inOrder({ dictionary: { Save: "保存" } }))).toBe(expected);
  });

  test("with broken ICU is refused", () =>
    expect(translate(fakeSession(), "json", '{\n"a": "{n, plural, one {a}"}')).rejects.toThrow(/doc, line 2, .*ICU/));
});

describe("JSON", () => {
  test("keeps keys, order, comments, numbers and notes", async () => {
    const json = (text) => `{ // c\r\n\t"z y": "${text}", "2": [1.50, "${text}", null], "@z": {"description": "a b"},
      "e": {"message": "${text}", "description": "a b"}, "icon": "img/a.png", "1": "\\u0031", }`;
    expect(await translate(fakeSession(), "json", json("a b"))).toBe(json("B A"));
  });

  test("keeps strings that are already in the target's script", async () => {
    expect(await translate(fakeSession({ to: "ja" }), "json", '["a b", "PDF を開く"]')).toBe('["B A", "PDF を開く"]');
  });

  test("names the line of a fault", () =>
    expect(translate(fakeSession(), "json", '{\n"a": "b"\n"c": "d"}')).rejects.toThrow(/line 3.*comma expected/));
});

describe("PO", () => {
  const header = (language, charset, forms) =>
    `# Title\nmsgid ""\nmsgstr ""\n"Language: ${language}\\n"\n"Content-Type: text/plain; charset=${charset}\\n"\n"Plural-Forms: ${forms}\\n"\n\n`;
  const kept = '\nmsgid "done"\nmsgstr ""\n"fertig"\n\n#~ msgid "old"\n#~ msgstr ""\n';
  const plural = 'msgid "%d file"\nmsgid_plural "%d files"\n';
  const long = '#| msgid "x"\nmsgctxt "menu"\nmsgid ""\n"a \\"b\\"\\n"\n"c d"\n';
  const before = `${header("", "CHARSET", "nplurals=INTEGER; plural=EXPRESSION;")}#: a.c:1\n#, c-format\n${plural}msgstr[0] ""\nmsgstr[1] ""\n\n#. note\n${long}msgstr ""\n${kept}`;
  const after = `${header("de", "UTF-8", "nplurals=2; plural=(n != 1);")}#: a.c:1\n#, fuzzy, c-format\n${plural}msgstr[0] "FILE %d"\nmsgstr[1] "FILES %d"\n\n#. note\n#, fuzzy\n${long}msgstr ""\n"\\"B\\" A\\n"\n"D C"\n${kept}`;

  test.each(["\n", "\r\n"])("fills in and flags only what is empty, with %j", async (end) => {
    expect(await translate(fakeSession(), "po", before.replaceAll("\n", end))).toBe(after.replaceAll("\n", end));
  });

  test("is left alone the second time", async () => expect(await translate(fakeSession(), "po", after)).toBe(after));

  test("needs no header or blank lines, and gives Japanese one form", async () => {
    const po = `msgid "a b"\nmsgstr ""\n${plural}msgstr[0] ""\nmsgstr[1] ""`;
    expect(await translate(fakeSession({ to: "ja" }), "po", po)).toBe(
      `#, fuzzy\nmsgid "a b"\nmsgstr "B A"\n#, fuzzy\n${plural}msgstr[0] "FILES %d"`,
    );
  });

  test.each([
    ['msgid "a\nmsgstr ""', "de", /line 1, is not a line of a PO file/],
    [after, "fr", /has de as its target language/],
    [`${plural}msgstr[0] ""`, "ru", /no Plural-Forms/],
  ])("refuses %#", (po, to, error) => expect(translate(fakeSession({ to }), "po", po)).rejects.toThrow(error));
});

describe("XLIFF", () => {
  const file = (units, target = "") =>
    `<?xml version="1.0"?>\r\n<xliff version="1.2"><!-- 😀 --><file source-language="en-US"${target}><body>${units}</body></file></xliff>`;
  const review = 'state="needs-review-translation" state-qualifier="mt-suggestion"';
  const run = (xml) => translate(fakeSession(), "xliff", xml);

  test.each([
    ['a <g id="1">b &amp; c</g> <x id="2"/> {n}', '{n} <x id="2"/> <g id="1">C &amp; B</g> A'],
    [
      '<bpt id="1">&lt;b></bpt>a b<ept id="1">&lt;/b></ept> c',
      'C <bpt id="1">&lt;b></bpt>B A<ept id="1">&lt;/b></ept>',
    ],
    ['a <x id="START_LINK"/>b c<x id="CLOSE_LINK"/>', '<x id="START_LINK"/>C B<x id="CLOSE_LINK"/> A'],
    ["<![CDATA[a <b>c</b>]]>", "&lt;b&gt;C&lt;/b&gt; A"],
    ['{n, plural, other {<x id="N"/> a}}', '{n, plural, other {A <x id="N"/>}}'],
    ['a <mrk mtype="protected">b c</mrk>', '<mrk mtype="protected">b c</mrk> A'],
  ])("1.2: %j", async (source, target) => {
    const unit = (rest) => `<trans-unit id="1">\r\n  <source>${source}</source>${rest}<note>a b</note></trans-unit>`;
    expect(await run(file(unit("")))).toBe(
      file(unit(`\r\n  <target ${review}>${target}</target>`), ' target-language="de"'),
    );
  });

  test("keeps translations and locked units, and replaces empty or copied targets", async () => {
    const unit = (target, attributes = "") => `<trans-unit${attributes}><source>a b</source>${target}</trans-unit>`;
    const kept = unit("<target>x</target>") + unit("", ' approved="yes"') + `<group translate="no">${unit("")}</group>`;
    const language = ' target-language="de-AT"';
    expect(await run(file(kept + unit("<target/>") + unit('<target state="new">a b</target>'), language))).toBe(
      file(kept + unit(`<target ${review}>B A</target>`).repeat(2), language),
    );
  });

  test("2.0", async () => {
    const source = '<source>a <pc id="1">b</pc> <sc id="2"/>c d<ec startRef="2"/> <ph id="3"/></source>';
    const target = '<target><ph id="3"/> <sc id="2"/>D C<ec startRef="2"/> <pc id="1">B</pc> A</target>';
    const xml = (language, state, rest) =>
      `<xliff version="2.0" srcLang="en"${language}><file><unit><segment${state}>${source}${rest}</segment></unit></file></xliff>`;
    expect(await run(xml("", ' state="initial"', ""))).toBe(
      xml(' trgLang="de"', ' state="translated" subState="kakehashi:needs-review"', target),
    );
  });

  test.each([
    [file("<trans-unit><source>a & b</source></trans-unit>"), /doc, line 2, is not well-formed XML/],
    ["<resources/>", /is not XLIFF/],
    [file("", ' target-language="fr"'), /has fr as its target language/],
  ])("refuses %#", (xml, error) => expect(run(xml)).rejects.toThrow(error));
});
