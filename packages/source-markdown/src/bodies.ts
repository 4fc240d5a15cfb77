import { resolveAddresses } from "./addresses.js";
import { leadOf } from "./describe.js";
import type { Folder } from "./files/folder.js";
import { messageOf } from "./files/formats.js";
import { join, nameOf, routeOf } from "./files/paths.js";
import { hashOf, readText } from "./files/read.js";
import { lowerBody } from "./lower/body.js";
import type { Context, Site } from "./profile.js";
import type { FileRecord, Lowered, Post } from "./records.js";
import { ABSOLUTE } from "./urls.js";

/** Finds what a reference in the file `from` means. */
export type FindTarget = (reference: string, from: string) => ReturnType<Context["find"]>;

export const titleFromName = (path: string): string => nameOf(routeOf(path)).trim() || "Home";

/** Reads posts' bodies from the disk and lowers them to plain markdown. */
export function createBodyReader(folder: Folder, site: Site, base: string) {
  /** The file's text, unless it is no longer the one that was judged. */
  function currentText({ realPath, stamp }: FileRecord, post: Post): string | undefined {
    try {
      const file = readText(`${folder.root}/${realPath}`);
      return file.stamp === stamp || hashOf(file.text) === post.entry.revision ? file.text : undefined;
    } catch {
      return undefined;
    }
  }

  function readFile(path: string): string | undefined {
    try {
      return folder.has(join(path)) ? folder.text(join(path)) : undefined;
    } catch {
      return undefined;
    }
  }

  /** The lowered body, or `undefined` if the file has changed. */
  function read(
    record: FileRecord,
    post: Post,
    find: FindTarget,
    needsBuild = (_what: string): void => {},
  ): string | undefined {
    const text = currentText(record, post);
    if (text === undefined) return undefined;
    const { url } = post.entry;
    const context: Context = {
      path: record.path,
      page: { ...post.page, body: text.slice(text.length - post.bodyLength) },
      base,
      url: ABSOLUTE.test(url) ? url : base + url,
      find: (reference) => find(reference, record.path),
      readFile,
      needsBuild,
    };
    return resolveAddresses(lowerBody(site, context), site, context);
  }

  /** Finishes an entry from its lowered body, so that neither title nor description can come from a comment. */
  function finish(record: FileRecord, post: Post, find: FindTarget): Lowered | undefined {
    const references = new Map<string, unknown>();
    const needsBuild = new Set<string>();
    const recording: FindTarget = (reference, from) => {
      const target = find(reference, from);
      references.set(reference, target ?? null);
      return target;
    };
    let entry: Lowered["entry"];
    try {
      const text = read(record, post, recording, (what) => needsBuild.add(what));
      if (text === undefined) return undefined;
      const { title, description } = post.entry;
      const lead = !title || post.hasSummaryMark ? leadOf(text) : {};
      entry = {
        ...post.entry,
        title: title || (lead.heading ?? titleFromName(record.path)),
        description: post.hasSummaryMark ? lead.paragraph : description,
        revision: hashOf(text),
      };
    } catch (error) {
      entry = messageOf(error);
    }
    return {
      entry,
      references: JSON.stringify([...references]),
      needsBuild: needsBuild.size > 0 ? structuredClone([...needsBuild]) : [],
    };
  }

  return { read, finish };
}

/** Whether each file that a body refers to is still what it was. */
export function referencesHold({ references }: Lowered, from: string, find: FindTarget): boolean {
  const now = JSON.parse(references).map(([reference]: [string]) => [reference, find(reference, from) ?? null]);
  return JSON.stringify(now) === references;
}
