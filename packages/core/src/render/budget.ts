/** No result's text exceeds this many bytes. */
export const BUDGET = 32 * 1024;

const encoder = new TextEncoder();
const scratch = new Uint8Array(BUDGET);

/** The UTF-8 size of `text`, or just over the budget if it does not fit at all. */
export function byteLength(text: string): number {
  const { read, written } = encoder.encodeInto(text, scratch);
  return read < text.length ? BUDGET + 1 : written;
}

/** Where to end a page that starts at `from` and has `room` bytes: at a paragraph, a line or a space if there is one. */
export function pageEnd(text: string, from: number, room: number): number {
  if ((text.length - from) * 3 <= room) return text.length;
  // One past the room, so that the slice never ends inside a character that would have been taken.
  const window = text.slice(from, from + room + 1);
  const fitting = window.slice(0, encoder.encodeInto(window, scratch.subarray(0, room)).read);
  if (from + fitting.length === text.length) return text.length;
  for (const gap of ["\n\n", "\n"]) {
    const at = fitting.lastIndexOf(gap);
    if (at > fitting.length / 2) return from + at + gap.length;
  }
  const space = Math.max(fitting.lastIndexOf(" "), fitting.lastIndexOf("\n"));
  return from + (space > 0 ? space + 1 : fitting.length);
}

/** The leading values whose JSON fits in `room` bytes. */
export function fit<T>(values: T[], room = BUDGET - 1024): T[] {
  const json = JSON.stringify(values);
  if (json.length * 3 <= room || byteLength(json) <= room) return values;
  let left = room;
  const count = values.findIndex((value) => {
    left -= byteLength(JSON.stringify(value)) + 1;
    return left < 1;
  });
  return values.slice(0, count);
}
