import fs from "node:fs";
import path from "node:path";

interface Guard {
  matchers?: { regexp: string }[];
}

/** `next dev` writes to the same folder, and leaves no build id. */
export const isNextBuild = (folder: string): boolean =>
  ["BUILD_ID", "server"].every((name) => fs.existsSync(path.join(folder, name)));

/** Where a Next build has its prerendered pages, for either router, and its static files. */
export const nextFolders = (build: string): string[] =>
  ["server/app", "server/pages", "../public"].map((name) => path.join(build, name)).filter(fs.existsSync);

function manifest(build: string, name: string): Record<string, Record<string, Guard> | undefined> {
  const file = path.join(build, "server", `${name}-manifest.json`);
  return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, "utf8")) : {};
}

/** Tells whether middleware runs before a path is served. It may ask for a login, which a prerendered page does not show. */
export function nextGuard(build: string): (path: string) => boolean {
  const guards = [
    manifest(build, "middleware").middleware?.["/"],
    manifest(build, "functions-config").functions?.["/_middleware"],
  ];
  const patterns = guards.flatMap((guard) => (guard ? (guard.matchers ?? { regexp: "" }) : []));
  const matchers = patterns.map(({ regexp }) => new RegExp(regexp));
  return (path) => matchers.some((matcher) => matcher.test(path));
}
