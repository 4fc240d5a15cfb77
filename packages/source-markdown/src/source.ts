import { statSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { ContentSource, Listing, SiteInfo } from "@blogmcp/core";
import { slug } from "github-slugger";
import { openFolder } from "./files/folder.js";
import { messageOf } from "./files/formats.js";
import { CONTENT } from "./files/paths.js";
import { createWatcher } from "./files/watch.js";
import type { MarkdownOptions } from "./options.js";
import { runInTurns } from "./pace.js";
import { GENERATORS, PROFILES } from "./profiles/index.js";
import { findProject, type Location } from "./projects/find.js";
import type { FileEntry } from "./records.js";
import { type SourceFile, toSourceFile } from "./source-file.js";
import { openSurvey, type Survey } from "./survey.js";

export interface MarkdownSource extends ContentSource {
  /** Every content file as of the last `list`, hidden ones too. */
  files(): SourceFile[];
}

/** A new one of these can make a plain folder into a project. */
const MAY_BE_CONFIG = /^[^/]+\.(toml|ya?ml|json|[cm]?[jt]s)$/;

const hasConfig = ({ site, folder }: Survey): boolean =>
  site.configFile !== undefined && folder.text(site.configFile).trim() !== "";

/**
 * The posts and pages that a folder of markdown, or a site generator's project, publishes.
 *
 * @example createBlogMcp({ url: "https://example.com", source: markdown("posts", { prefix: "/blog" }) });
 */
export function markdown(folder: string, options: MarkdownOptions = {}): MarkdownSource {
  if (options.generator !== undefined && !GENERATORS.includes(options.generator)) {
    throw new Error(`Unknown generator "${options.generator}". Use one of: ${GENERATORS.join(", ")}.`);
  }
  return openSource(folder, options, (root) => findProject(root, options));
}

/** The source files of a project whose rules are code, for `project()` to match with the pages of its output. */
export const projectFiles = (folder: string, options: Pick<MarkdownOptions, "series">): MarkdownSource =>
  openSource(folder, options, async (projectRoot) => ({ generator: "built", projectRoot, scope: "" }));

function openSource(
  folder: string,
  options: MarkdownOptions,
  locate: (root: string) => Promise<Location>,
): MarkdownSource {
  const root = resolve(folder);
  let owner: SiteInfo = {};
  /** The last survey that succeeded, with what it was made for. */
  let last: { survey: Survey; location: Location; url?: string; startedAt: number } | undefined;
  let hasFailed = false;
  let looking: Promise<unknown> | undefined;
  let nextCheckAt = 0;
  const listeners = new Set<() => void>();
  let watcher: ReturnType<typeof createWatcher> | undefined;
  let watchWarning: string | undefined;

  function refuseLoss(isLost: boolean): void {
    if (!last || !isLost) return;
    const config = last.survey.site.configFile ?? `The config of this ${last.location.generator} project`;
    throw new Error(
      `${config} is gone, empty or unrecognisable, and with it the rules of what is published. Restore it, or restart.`,
    );
  }

  async function look(): Promise<Listing<FileEntry>> {
    const startedAt = Date.now();
    const stats = statSync(root, { throwIfNoEntry: false });
    if (!stats?.isDirectory()) {
      const problem = stats ? "is a file, not a folder" : "does not exist";
      throw Object.assign(new Error(`${folder} ${problem}. Give the path of your blog's folder.`), { status: 404 });
    }
    const kept = hasFailed || last?.url !== owner.url ? undefined : last;
    const change = kept ? await runInTurns(kept.survey.folder.refresh()) : "rules";
    const location = kept && change === "texts" ? kept.location : await locate(root);
    const hasMoved = JSON.stringify(location) !== JSON.stringify(last?.location);
    refuseLoss(hasMoved && last?.location.generator !== "plain");
    const survey = kept && change !== "rules" && !hasMoved ? kept.survey : await startSurvey(location);
    const isNew = survey !== kept?.survey;
    const listing = await survey.update(isNew || change === "names");
    last = { survey, location, url: owner.url, startedAt };
    if (isNew || change === "names") await watchFolders(isNew);
    if (watchWarning) listing.warnings?.push(watchWarning);
    return listing;
  }

  async function startSurvey({ generator, projectRoot, scope }: Location): Promise<Survey> {
    const profile = PROFILES[generator];
    await profile.load?.();
    await setImmediate();
    const opened = openFolder(projectRoot);
    // Asking makes the folder notice when the answer may have changed.
    profile.detect(opened);
    const survey = openSurvey({ folder: opened, profile, scope }, options, owner);
    refuseLoss(last !== undefined && hasConfig(last.survey) && !hasConfig(survey));
    return survey;
  }

  /** One look at a time. Any failure has a status that drops the last good copy, which may hold a withdrawn post. */
  async function lookInTurn(): Promise<Listing<FileEntry>> {
    while (looking) await looking;
    const result = look();
    looking = result
      .then(
        () => (hasFailed = false),
        () => (hasFailed = true),
      )
      .finally(() => (looking = undefined));
    try {
      return await result;
    } catch (error) {
      throw Object.assign(new Error(messageOf(error), { cause: error }), { status: Object(error).status ?? 422 });
    }
  }

  /** Checks the rules before a read, though in a long run of reads only for a twentieth of the time. */
  async function followRules(file: string): Promise<void> {
    const start = performance.now();
    if (hasFailed || !last?.survey.folder.isUntouched(file)) await lookInTurn();
    nextCheckAt = performance.now() + 20 * (performance.now() - start);
  }

  async function watchFolders(afresh: boolean): Promise<void> {
    if (!last || !watcher) return;
    const project = last.survey.folder;
    const matters = (file: string): boolean => {
      const path = relative(project.root, file).replaceAll(sep, "/");
      return (
        hasFailed || CONTENT.test(path) || MAY_BE_CONFIG.test(path) || project.dependsOn(path) || !/\.\w+~?$/.test(path)
      );
    };
    const folders = [...last.survey.folders()].map((path) => resolve(project.root, path));
    await watcher.watch({ root: project.root, folders, since: last.startedAt, matters }, afresh);
  }

  function onWatchError(error: unknown): void {
    watchWarning = `Cannot watch ${folder} (${messageOf(error)}), so an edit shows only after cacheSeconds.`;
  }

  return {
    list(site = {}) {
      owner = site;
      return lookInTurn();
    },

    async read(entry) {
      const { file } = entry as FileEntry;
      if (performance.now() >= nextCheckAt && !looking) await followRules(file);
      while (looking) await looking;
      const body = last && !hasFailed ? last.survey.read(file) : null;
      if (body !== null) return body;
      // New text is never served on an old verdict.
      await lookInTurn();
      while (looking) await looking;
      return hasFailed ? undefined : (last?.survey.read(file) ?? undefined);
    },

    files() {
      const survey = last?.survey;
      return survey?.outcomes().map((outcome) => toSourceFile(survey, options, outcome)) ?? [];
    },

    anchor: (heading, written) => last?.survey.site.anchor?.(heading, written) ?? slug(heading),

    watch(onChange) {
      listeners.add(onChange);
      if (!watcher) {
        watcher = createWatcher(() => {
          for (const listener of listeners) listener();
        }, onWatchError);
        watchFolders(true).catch(onWatchError);
      }
      return () => {
        listeners.delete(onChange);
        if (listeners.size > 0) return;
        watcher?.close();
        watcher = undefined;
      };
    },
  };
}
