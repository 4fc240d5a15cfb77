import fs from "node:fs";
import path from "node:path";

interface Guard {
  matchers?: { regexp: string }[];
}

/** `next dev` writes to the same folder, and leaves no build id. */
export const isNextBuild = (folder: string): boolean =>
  ["BUILD_ID", "server"].every((name) => fs.existsSync(path.join(folder, name)));

const foldersIn = (folder: string): string[] =>
  fs.existsSync(path.join(folder, "/")) ? fs.readdirSync(folder).map((name) => path.join(folder, name)) : [];

/** Where a Next build has its prerendered pages, and its static files. Under a host's adapter, each route has a folder. */
export function nextFolders(build: string): string[] {
  const routes = foldersIn(path.join(build, "server/route-cache")).flatMap(foldersIn);
  const usual = ["server/app", "server/pages", "../public"].map((name) => path.join(build, name));
  return [...usual, ...routes.map((route) => path.join(route, "$"))].filter(fs.existsSync);
}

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
