import type { Hidden, Listing, SiteInfo } from "@blogmcp/core";
import { createBodyReader, type FindTarget, referencesHold, titleFromName } from "./bodies.js";
import { createFileChecker, type Refusal } from "./check-file.js";
import { loadExports } from "./files/exports.js";
import type { Folder } from "./files/folder.js";
import { below, CONTENT, folderOf, HTML, isWithin } from "./files/paths.js";
import { hasFrontMatter, stampOf } from "./files/read.js";
import { type Found, walk } from "./files/walk.js";
import { isNamedAsDraft } from "./hiding.js";
import { loadMdx } from "./lower/mdx-values.js";
import type { MarkdownOptions } from "./options.js";
import { runInTurns } from "./pace.js";
import { plainText } from "./plain-text.js";
import type { Profile } from "./profile.js";
import { type FileEntry, type FileRecord, type Post, toPost } from "./records.js";
import { type FileIndex, indexFiles } from "./references.js";
import { ABSOLUTE } from "./urls.js";

/** Folders of build output, of templates and of tools. */
const NOT_SOURCE =
  /^(_?site|_?build|_book|dist|out|output|public|coverage|vendor|themes|templates)\/|(^|\/)(\.[^/]+|_?layouts|_?includes|site-packages)\//;

export interface Project {
  folder: Folder;
  profile: Profile;
  /** The part of the project that is served; empty for all of it. */
  scope: string;
}

/** A file's fate, once the other files have had their say. */
export type Outcome = { record: FileRecord; entry?: FileEntry; refusal?: Refusal };

export type Survey = ReturnType<typeof openSurvey>;

/** The URL and title by which others link to a post, or `undefined` if they must not. */
const linkedAs = (entry: FileEntry | undefined, now: number): string | undefined =>
  entry && isLive(entry, now) ? `${entry.url} ${entry.title}` : undefined;

const isLive = ({ publishAt = -Infinity, expiresAt = Infinity }: FileEntry, now: number): boolean =>
  publishAt <= now && now < expiresAt;

const nextTurn = ({ publishAt = 0, expiresAt = 0 }: FileEntry, now: number): number =>
  publishAt > now ? publishAt : expiresAt > now ? expiresAt : Infinity;

/** Takes a project's files through its rules. While those stay the same, only a file that changes is read again. */
export function openSurvey({ folder, profile, scope }: Project, options: MarkdownOptions, owner: SiteInfo) {
  /** Those of the config at first, and then those of the file being judged. */
  let raised: string[] = [];
  const site = profile.open(folder, {
    prefix: options.prefix,
    warn: (message) => raised.push(message),
    warnOfCode(problem) {
      if (!options.url) raised.push(`${problem}; the url option of markdown() can give any URL.`);
    },
    warnOfGuess(guess) {
      if (options.url || options.prefix !== undefined) return;
      raised.push(`${guess}. If that is wrong, set --prefix, or the url option of markdown().`);
    },
  });
  const siteWarnings = raised;
  const base = (owner.url ?? site.info?.url ?? "").replace(/\/+$/, "");
  const { name, description } = site.info ?? {};
  const info = {
    ...site.info,
    name: name && plainText(name),
    description: description && plainText(description),
    url: base || undefined,
  };
  const { checkFile, hiddenByPath } = createFileChecker(folder, site, scope);
  const bodies = createBodyReader(folder, site, base);

  let files = new Map<string, Found>();
  let folders = new Set<string>();
  let index: FileIndex | undefined;
  const records = new Map<string, FileRecord>();
  /** The file that has each URL. */
  let claims = new Map<string, FileRecord>();
  /** What each file was, to those that link to it, when their bodies were last lowered. */
  const targets = new Map<string, string | undefined>();
  let outcomes: Outcome[] = [];
  let changesAt = Infinity;

  /** Markdown always is. Other pages and broken links are not where they would never be served, as in build output. */
  function isWorthReporting({ path, problem }: Found): boolean {
    if (!problem && site.alsoContent?.test(path)) return true;
    if (!CONTENT.test(path)) return problem !== undefined && !/\.\w+$/.test(path) && !hiddenByPath(`${path}/`);
    if (!(problem || HTML.test(path)) || !hiddenByPath(path)) return true;
    // A hidden page must be known, so that what a preview built from it is hidden too.
    return !problem && !NOT_SOURCE.test(path) && (isNamedAsDraft(path) || hasFrontMatter(`${folder.root}/${path}`));
  }

  function* findFiles(): Generator<undefined> {
    const [found, watched] = [new Map<string, Found>(), new Set<string>()];
    for (const root of site.roots) {
      for (const item of walk(folder, root)) {
        const { path, realPath, isFolder } = item;
        if (isFolder) {
          if (path === root || !hiddenByPath(`${path}/`)) watched.add(realPath);
        } else if (isWorthReporting(item)) {
          found.set(path, item);
          if (realPath && realPath !== path) watched.add(folderOf(realPath));
        }
        yield;
      }
    }
    if (found.size !== files.size || [...found.keys()].some((path) => !files.has(path))) index = undefined;
    for (const path of files.keys()) {
      if (found.has(path)) continue;
      records.delete(path);
      targets.delete(path);
    }
    [files, folders] = [found, watched];
  }

  function recordOf({ path, realPath, problem }: Found): FileRecord {
    const known = records.get(path);
    if (known?.realPath === realPath && known.stamp === stampOf(`${folder.root}/${path}`)) return known;
    raised = [];
    const verdict: ReturnType<typeof checkFile> = problem
      ? { reason: problem, cause: "unreadable" }
      : checkFile(path, realPath);
    const record: FileRecord =
      "reason" in verdict
        ? { path, realPath, stamp: verdict.stamp ?? stampOf(`${folder.root}/${path}`), refusal: verdict }
        : { path, realPath, stamp: verdict.file.stamp, post: toPost(site, options, scope, path, verdict) };
    if (raised.length > 0) record.warnings = raised;
    records.set(path, record);
    return record;
  }

  const servedPost = (record: FileRecord | undefined): Post | undefined =>
    record?.post && claims.get(record.post.claim) === record ? record.post : undefined;

  const find: FindTarget = (reference, from) => {
    index ??= indexFiles([...files.keys()], site.roots);
    const path = index(reference, from);
    if (path === undefined) return undefined;
    const entry = servedPost(records.get(path))?.entry;
    const now = Date.now();
    if (entry) changesAt = Math.min(changesAt, nextTurn(entry, now));
    if (!entry || !isLive(entry, now)) return "hidden";
    return { url: ABSOLUTE.test(entry.url) ? entry.url : base + entry.url, title: entry.title || titleFromName(path) };
  };

  /** Of two files with one URL, the first has it, unless only the second is published now. */
  function* judgeFiles(now: number): Generator<undefined, FileRecord[]> {
    const all: FileRecord[] = [];
    const next = new Map<string, FileRecord>();
    for (const file of files.values()) {
      const record = recordOf(file);
      all.push(record);
      const { post } = record;
      const rival = post && next.get(post.claim)?.post?.entry;
      if (post && rival) changesAt = Math.min(changesAt, nextTurn(rival, now), nextTurn(post.entry, now));
      if (post && (!rival || (!isLive(rival, now) && isLive(post.entry, now)))) next.set(post.claim, record);
      yield;
    }
    claims = next;
    return all;
  }

  function outcomeOf(record: FileRecord, haveTargetsChanged: boolean): Outcome {
    const { post, path } = record;
    if (!post) return { record, refusal: record.refusal };
    const rival = claims.get(post.claim);
    if (rival !== record) {
      return {
        record,
        refusal: { reason: `claims the URL ${post.entry.url}, as ${rival?.path} does`, cause: "withheld" },
      };
    }
    if (!post.needsLowering) return { record, entry: post.entry };
    if (!post.lowered || (haveTargetsChanged && !referencesHold(post.lowered, path, find)))
      post.lowered = bodies.finish(record, post, find);
    const entry = post.lowered?.entry ?? "changed while it was being read";
    return typeof entry === "string" ? { record, refusal: { reason: entry, cause: "unreadable" } } : { record, entry };
  }

  async function update(haveNamesChanged: boolean): Promise<Listing<FileEntry>> {
    const count = files.size;
    if (haveNamesChanged) {
      await runInTurns(findFiles());
      if ([...files.keys()].some((path) => path.endsWith(".mdx"))) await Promise.all([loadExports(), loadMdx()]);
    }
    return runInTurns(listFiles(files.size !== count));
  }

  function* listFiles(hasCountChanged: boolean): Generator<undefined, Listing<FileEntry>> {
    const now = Date.now();
    let haveTargetsChanged = hasCountChanged || changesAt <= now;
    if (changesAt <= now) changesAt = Infinity;
    const all = yield* judgeFiles(now);
    for (const record of all) {
      yield;
      const target = linkedAs(servedPost(record)?.entry, now);
      if (targets.get(record.path) === target && targets.has(record.path)) continue;
      targets.set(record.path, target);
      haveTargetsChanged = true;
    }
    const served: Outcome[] = [];
    for (const record of all) {
      if (isWithin(record.path, scope)) served.push(outcomeOf(record, haveTargetsChanged));
      yield;
    }
    outcomes = served;
    return {
      entries: served.flatMap(({ entry }) => entry ?? []),
      site: info,
      hidden: served.flatMap(({ record, refusal }) => (refusal ? hiddenAs(below(record.path, scope), refusal) : [])),
      warnings: [...new Set([...siteWarnings, ...warningsOf(served)])],
      changesAt: Number.isFinite(changesAt) ? changesAt : undefined,
    };
  }

  return {
    site,
    folder,
    scope,
    update,
    outcomes: (): Outcome[] => outcomes,
    /** The folders in which a change could alter the list. */
    folders: (): Set<string> => new Set([...folders, ...folder.ruleFolders()]),
    /** The lowered body, `undefined` if the file is not served, or `null` if it has changed since it was judged. */
    read(path: string): string | undefined | null {
      const record = records.get(path);
      const post = servedPost(record);
      if (!record || !post || typeof post.lowered?.entry === "string") return undefined;
      return bodies.read(record, post, find) ?? null;
    },
  };
}

function hiddenAs(origin: string, { reason, cause, isPost }: Refusal): Hidden {
  return cause === "unreadable" || isPost ? { origin, reason, unreadable: true } : { origin, reason };
}

const MAX_NAMED = 3;

const some = (names: string[]): string =>
  names.slice(0, MAX_NAMED).join(", ") + (names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : "");

function warningsOf(outcomes: Outcome[]): string[] {
  const warnings: string[] = [];
  const [incomplete, unknowns] = [[] as string[], new Set<string>()];
  for (const { record, entry, refusal } of outcomes) {
    if (record.warnings) warnings.push(...record.warnings);
    if (record.post && refusal?.cause === "withheld")
      warnings.push(`${record.path} ${refusal.reason}, so it is not served. Give one of them another URL.`);
    const needsBuild = entry && record.post?.lowered?.needsBuild;
    if (!needsBuild?.length) continue;
    incomplete.push(record.path);
    for (const what of needsBuild) unknowns.add(what);
  }
  if (incomplete.length === 0) return warnings;
  const left = `Only the site's build knows the output of ${some([...unknowns])}, so it is missing from ${some(incomplete)}`;
  return [...warnings, `${left}. To serve it, build the site and add --built.`];
}
