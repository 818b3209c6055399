import { expect, test } from "vitest";
import { readLines } from "../../src/formats/lines.ts";

const read = (bytes, encoding) =>
  readLines({ name: "f.txt", chunks: [bytes.subarray(0, 4), bytes.subarray(4)], encoding });

test.each([
  ["clean", Buffer.from("駅 a\n\nb\n")],
  ["CRLF", Buffer.from("駅 a\r\n\r\nb\r\n")],
  ["no final newline", Buffer.from("駅 a\n\nb")],
  ["BOM", Buffer.from("\ufeff駅 a\n\nb\n")],
  ["UTF-16", Buffer.from("\ufeff駅 a\n\nb\n", "utf16le")],
])("%s", async (_, bytes) => expect(await read(bytes)).toEqual(["駅 a", "", "b"]));

test("only LF ends a line", async () => {
  expect(await read(Buffer.from("a\rb\u2028c\u0085d\fe\n"))).toEqual(["a\rb\u2028c\u0085d\fe"]);
});

test("another encoding must be named", async () => {
  const station = Buffer.from([0x89, 0x77]);
  await expect(read(station)).rejects.toThrow(/f\.txt .*--encoding/);
  expect(await read(station, "shift_jis")).toEqual(["駅"]);
});
