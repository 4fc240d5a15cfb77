import { createHash } from "node:crypto";
import fs from "node:fs";

const MAX_BYTES = 5 * 1024 * 1024;
/** File times are coarse: a second edit this soon after the first may leave them as they were. */
const SETTLING_MS = 20;
const DECODERS = { strict: new TextDecoder("utf-8", { fatal: true }), lenient: new TextDecoder() };
const reused = Buffer.allocUnsafeSlow(256 * 1024);

export const hashOf = (text: string): string => createHash("sha1").update(text).digest("base64url").slice(0, 16);

/** Differs whenever the file may. For a file that has only just changed it is NaN, which equals nothing. */
export type Stamp = number;

export const MISSING: Stamp = -1;

// A number is far cheaper than a text. The weights keep a change in one part from undoing a change in another.
const toStamp = ({ ino, size, mtimeMs, ctimeMs }: fs.Stats): Stamp =>
  Math.abs(Date.now() - ctimeMs) < SETTLING_MS
    ? Number.NaN
    : ctimeMs + mtimeMs * Math.SQRT2 + size * Math.PI + (ino % 1e9) * Math.E;

export function stampOf(file: string): Stamp {
  try {
    return toStamp(fs.statSync(file));
  } catch {
    return MISSING;
  }
}

export interface FileText {
  /** With `\n` for each line end. */
  text: string;
  stamp: Stamp;
}

/**
 * Reads synchronously, which costs a third of the CPU time. A post is read strictly, so that no word is served garbled.
 * A stray byte in a template or a config need not stop a whole site.
 */
export function readText(file: string, mode: keyof typeof DECODERS = "strict"): FileText {
  // Without this flag, opening a named pipe would wait for a writer.
  const handle = fs.openSync(file, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
  try {
    const stats = fs.fstatSync(handle);
    if (!stats.isFile()) throw new Error("not a regular file");
    if (stats.size > MAX_BYTES) throw new Error("larger than the limit of 5 MiB; split it or move its images out");
    const bytes = stats.size < reused.length ? reused : Buffer.allocUnsafe(stats.size);
    const text = decode(bytes.subarray(0, fs.readSync(handle, bytes)), DECODERS[mode]);
    return { text: text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text, stamp: toStamp(stats) };
  } finally {
    fs.closeSync(handle);
  }
}

function decode(bytes: Buffer, decoder: typeof DECODERS.strict): string {
  try {
    // UTF-16 can pass for UTF-8 with zeros between its letters, in which no `draft: true` would be found.
    if (!bytes.includes(0)) return decoder.decode(bytes);
  } catch {}
  throw new Error("not UTF-8 text; save it as UTF-8");
}

export function hasFrontMatter(file: string): boolean {
  try {
    return /^\s*(---|\+\+\+)/.test(readText(file, "lenient").text);
  } catch {
    return false;
  }
}
