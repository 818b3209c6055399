import fc from "fast-check";
import { expect, test } from "vitest";
import { readContainer, writeContainer } from "../../src/model/container.ts";

const kinds = [{ kind: "table", version: 2 }];
const expected = { name: "m.kkh", content: { type: "toy", kinds } };
const fileOf = (section, type = "toy") =>
  writeContainer({ manifest: { type }, sections: { a: { ...kinds[0], bytes: Uint8Array.of(1, 2, 3), ...section } } });

test("sections come back whole and aligned", () => {
  fc.assert(
    fc.property(fc.array(fc.uint8Array()), (contents) => {
      const sections = Object.fromEntries(contents.map((bytes, index) => [`s${index}`, { ...kinds[0], bytes }]));
      const read = readContainer(writeContainer({ manifest: { type: "toy", note: "架け橋" }, sections }), expected);
      expect(read).toEqual({ manifest: { type: "toy", note: "架け橋" }, sections });
      for (const { bytes } of Object.values(read.sections)) expect(bytes.byteOffset % 16).toBe(0);
    }),
  );
});

test("every truncation is refused", () => {
  const file = fileOf({});
  for (let length = 0; length < file.length; length++) {
    const problem = length < 8 ? "is not a Kakehashi model" : "is cut short";
    expect(() => readContainer(file.slice(0, length), expected)).toThrow(`m.kkh ${problem}`);
  }
});

test.each([25, -1])("a changed byte at %i is refused", (position) => {
  const file = fileOf({});
  file[(file.length + position) % file.length] ^= 1;
  expect(() => readContainer(file, expected)).toThrow("m.kkh is damaged");
});

test("what this release cannot read is refused by name", () => {
  expect(() => readContainer(fileOf({ kind: "hologram" }), expected)).toThrow('"hologram" section');
  expect(() => readContainer(fileOf({ version: 3 }), expected)).toThrow('"table" section of version 3');
  expect(() => readContainer(fileOf({}, "aligner"), expected)).toThrow('type "aligner"');
  expect(() => readContainer(fileOf({}).fill(9, 8, 9), expected)).toThrow("format version 9");
});
