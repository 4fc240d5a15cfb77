import { LRUCache } from "lru-cache";
import { OUTDATED, withStatus } from "../base/errors.js";
import { type Parts, unpack } from "./container.js";

type Bytes = Uint8Array | ArrayBuffer | undefined;

/** Gives the bytes of a snapshot's file by its relative name, or `undefined` if there is none. */
export type SnapshotReader = (name: string) => Bytes | Promise<Bytes>;

export interface SnapshotFiles {
  /** Reads a file now, and checks it. */
  read(name: string): Promise<Parts>;
  /** A decoded file. It is kept for later calls, since a name is never used for other content. */
  get<T extends object>(name: string, decode: (parts: Parts) => T): Promise<T>;
}

/** In bytes of files. */
const CACHE_SIZE = 16_000_000;

export function openFiles(readFile: SnapshotReader): SnapshotFiles {
  // It holds no promises: on edge hosts, one request must not wait for a fetch that another began.
  const cache = new LRUCache<string, object>({ maxSize: CACHE_SIZE });

  async function bytesOf(name: string): Promise<Uint8Array> {
    const bytes = await readFile(name);
    if (bytes) return ArrayBuffer.isView(bytes) ? bytes : new Uint8Array(bytes);
    throw withStatus(
      OUTDATED,
      `The snapshot's file ${name} is missing. Run \`blogmcp build\` again, and deploy all of it.`,
    );
  }

  return {
    read: async (name) => unpack(await bytesOf(name), name),
    async get<T extends object>(name: string, decode: (parts: Parts) => T) {
      const known = cache.get(name);
      if (known) return known as T;
      const bytes = await bytesOf(name);
      const decoded = decode(unpack(bytes, name));
      cache.set(name, decoded, { size: bytes.length + 1000 });
      return decoded;
    },
  };
}
