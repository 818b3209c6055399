// The standard library converts numbers only to and from strings, which kernels cannot allocate.
import { List } from "../memory/list";
import { Span } from "../memory/span";

const PLUS: u8 = 0x2b;
const MINUS: u8 = 0x2d;
const POINT: u8 = 0x2e;
const ZERO: u8 = 0x30;
const LOWER_CASE: u8 = 0x20;
const LETTER_E: u8 = 0x65;
/** "-inf", as four bytes in lower case. */
const MINUS_INFINITY: u32 = 0x666e692d;
/** Nine significant digits tell any two 32-bit floats apart. */
const NINE_DIGITS: f64 = 1e8;
const MAX_DECIMALS = 15;
/** As in "e-308". */
const MAX_EXPONENT_BYTES = 5;

/** The value of a number such as -1.5, 2e-3 or -inf, or NaN. */
export function parseDecimal(text: Span<u8>, length: i32): f64 {
  if (length >= 4 && (load<u32>(text.addressOf(0)) | 0x20202000) == MINUS_INFINITY) return -Infinity;
  let value: f64 = 0;
  let divisor: f64 = 1;
  let afterPoint = false;
  let hasDigits = false;
  let i = i32(text[0] == MINUS || text[0] == PLUS);
  for (; i < length; i++) {
    const digit = <u32>text[i] - ZERO;
    if (digit < 10) {
      value = 10 * value + digit;
      if (afterPoint) divisor *= 10;
      hasDigits = true;
    } else if (text[i] == POINT && !afterPoint) {
      afterPoint = true;
    } else {
      break;
    }
  }
  if (!hasDigits) return NaN;
  value /= text[0] == MINUS ? -divisor : divisor;
  if (i == length) return value;
  const hasExponent = (text[i] | LOWER_CASE) == LETTER_E && length - i <= MAX_EXPONENT_BYTES;
  return hasExponent ? value * Math.pow(10, parseDecimal(text.from(i + 1), length - i - 1)) : NaN;
}

/** Appends a value of modest size, without an exponent or trailing zeros. */
export function appendDecimal(text: List<u8>, value: f64): void {
  let scale: f64 = 1;
  let decimals = 0;
  for (; decimals < MAX_DECIMALS && abs(value) * scale < NINE_DIGITS; decimals++) scale *= 10;
  let digits = <u32>nearest(abs(value) * scale);
  for (; decimals > 0 && digits % 10 == 0; decimals--) digits /= 10;
  if (value < 0 && digits) text.push(MINUS);

  let count = 1;
  for (let rest = digits / 10; rest; rest /= 10) count++;
  const length = max(count, decimals + 1) + i32(decimals > 0);
  const bytes = text.extend(length);
  for (let i = length - 1; i >= 0; i--) {
    const isPoint = decimals > 0 && i == length - 1 - decimals;
    bytes[i] = isPoint ? POINT : ZERO + <u8>(digits % 10);
    if (!isPoint) digits /= 10;
  }
}
