import CRC32 from "crc-32";

// Every snapshot file: four little-endian uint32 (magic, format version, CRC-32 of the rest, part count), the byte
// length of each part, then the parts. Each starts on a multiple of 8, so typed arrays can view it in place.

const MAGIC = 0x50434d42; // "BMCP"
const FORMAT_VERSION = 2;
const CHECKED_FROM = 12;
const LENGTHS_AT = 16;

const encoder = new TextEncoder();
const align = (offset: number): number => Math.ceil(offset / 8) * 8;

export function pack(parts: (string | ArrayBufferView)[]): Uint8Array {
  const encoded = parts.map((part) =>
    typeof part === "string" ? encoder.encode(part) : new Uint8Array(part.buffer, part.byteOffset, part.byteLength),
  );
  let offset = align(LENGTHS_AT + 4 * parts.length);
  const bytes = new Uint8Array(encoded.reduce((size, part) => size + align(part.length), offset));
  const header = new DataView(bytes.buffer);
  encoded.forEach((part, i) => {
    header.setUint32(LENGTHS_AT + 4 * i, part.length, true);
    bytes.set(part, offset);
    offset += align(part.length);
  });
  header.setUint32(0, MAGIC, true);
  header.setUint32(4, FORMAT_VERSION, true);
  header.setUint32(CHECKED_FROM, parts.length, true);
  header.setInt32(8, CRC32.buf(bytes.subarray(CHECKED_FROM)), true);
  return bytes;
}

/** Whether these bytes begin as a snapshot's files do, in any format version. */
export function isSnapshotFile(file: Uint8Array): boolean {
  return file.length >= LENGTHS_AT && new DataView(file.buffer, file.byteOffset).getUint32(0, true) === MAGIC;
}

/** Gives the parts in order, each as the type that is asked for. */
export interface Parts {
  format: number;
  text(): string;
  array<T>(type: { new (buffer: ArrayBuffer, offset: number, length: number): T; BYTES_PER_ELEMENT: number }): T;
}

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** A name that follows from a packed file's checksum and size. */
export function contentName(file: Uint8Array): string {
  return `${new DataView(file.buffer, file.byteOffset).getUint32(8, true).toString(36)}-${file.length.toString(36)}`;
}

export function unpack(file: Uint8Array, name: string): Parts {
  const bytes = file.byteOffset % 8 === 0 ? file : new Uint8Array(file);
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const version = isSnapshotFile(bytes) ? header.getUint32(4, true) : 0;
  if (version > FORMAT_VERSION) {
    throw new Error(
      `The snapshot has format ${version}, but this release reads up to ${FORMAT_VERSION}. Upgrade blogmcp, or build it again.`,
    );
  }
  if (version === 0 || header.getInt32(8, true) !== CRC32.buf(bytes.subarray(CHECKED_FROM))) {
    throw new Error(`The snapshot's file ${name} is damaged. Run \`blogmcp build\` again.`);
  }

  let part = 0;
  let offset = align(LENGTHS_AT + 4 * header.getUint32(CHECKED_FROM, true));
  const array: Parts["array"] = (Type) => {
    const length = header.getUint32(LENGTHS_AT + 4 * part++, true);
    const view = new Type(bytes.buffer as ArrayBuffer, bytes.byteOffset + offset, length / Type.BYTES_PER_ELEMENT);
    offset += align(length);
    return view;
  };
  return { format: version, array, text: () => decoder.decode(array(Uint8Array)) };
}
