import fs from "node:fs";
import path from "node:path";
import { GENERATED, makeIgnoredFolder, SERVER_PATHS, writeRouteFile } from "./route-file.js";

/** Next serves files only from public/. Ours have a folder there that git ignores, and rewrites lead to it. */
const FOLDER = "_blogmcp";
export const PUBLIC_FOLDER = `public/${FOLDER}`;

export interface Rewrite {
  source: string;
  destination: string;
}

/** These apply after the site's own files and fixed routes, and only where the destination exists. */
export const REWRITES: Rewrite[] = [
  ...SERVER_PATHS.map((source) => ({ source, destination: "/mcp" })),
  { source: "/ai", destination: `/${FOLDER}/ai/index.html` },
  { source: "/:file(ai/.+|llms\\.txt|llms-full\\.txt|.+\\.md)", destination: `/${FOLDER}/:file` },
];

function routeFolder(root: string): string {
  const has = (folder: string): boolean => fs.existsSync(path.join(root, folder));
  const isInSrc = !has("app") && !has("pages") && has("src");
  return path.join(root, isInSrc ? "src" : "", "app/mcp/[[...path]]");
}

/** Whether the folder holds a route that the owner wrote. */
function hasOwnRoute(folder: string): boolean {
  const routes = fs.existsSync(folder) ? fs.readdirSync(folder).filter((name) => name.startsWith("route.")) : [];
  return routes.some((name) => !fs.readFileSync(path.join(folder, name), "utf8").startsWith(GENERATED));
}

/** Next has no other way to add a route than a file in app/. */
export function addServerFiles(root: string, basePath: string, pageExtensions: string[] = ["js"]): void {
  makeIgnoredFolder(path.join(root, PUBLIC_FOLDER));
  const folder = routeFolder(root);
  if (hasOwnRoute(folder)) return;
  const deployment = { basePath, folders: [PUBLIC_FOLDER, path.join(root, PUBLIC_FOLDER)] };
  const methods = ["DELETE", "GET", "HEAD", "OPTIONS", "PATCH", "POST", "PUT"];
  const code = `import { nextRoute } from "blogmcp/next/route";
const handle = nextRoute(config, ${JSON.stringify(deployment)});
export { ${methods.map((method) => `handle as ${method}`).join(", ")} };`;
  // Next sees only the endings that the site lists.
  const ending = [/js$/, /ts$/, /[jt]sx$/].flatMap((kind) => pageExtensions.filter((each) => kind.test(each)))[0];
  writeRouteFile(path.join(folder, `route.${ending}`), root, code);
}

/** A static export can have no route, and would copy the last server build's files. */
export function removeServerFiles(root: string): void {
  fs.rmSync(path.join(root, PUBLIC_FOLDER), { recursive: true, force: true });
  if (!hasOwnRoute(routeFolder(root))) fs.rmSync(routeFolder(root), { recursive: true, force: true });
}
