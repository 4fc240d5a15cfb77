import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { temporaryFolder } from "../folders.js";
import { freePort } from "../ports.js";
import { ROOT } from "./published.js";
import { callTool, startServer, type } from "./user.js";

const TARBALLS = path.join(ROOT, "tarballs");
const SAMPLE = path.join(ROOT, "examples/sample-blog");
const MAX_BYTES = 30_000_000;
const NPX = "npx --yes --prefer-offline";

const manifests = fs
  .readdirSync(path.join(ROOT, "packages"))
  .map((name) => JSON.parse(fs.readFileSync(path.join(ROOT, "packages", name, "package.json"), "utf8")));
const tarballOf = ({ name, version }) => `${name.replace("@", "").replace("/", "-")}-${version}.tgz`;

describe.each(manifests)("$name", (manifest) => {
  const tarball = tarballOf(manifest);

  it("passes publint and attw", async () => {
    await type(`${NPX} publint@0.3.25 run --strict ${tarball}`, TARBALLS);
    // attw cannot follow a pattern of subpaths. The compiler checks those below.
    if (manifest.exports["./*"]) return;
    const report = await type(`${NPX} @arethetypeswrong/cli@0.18.6 ${tarball} --profile esm-only`, TARBALLS);
    expect(report).not.toContain("does not contain types");
  });

  it("holds a README and the licence, and no test or fixture", async () => {
    const files = (await type(`tar -tzf ${tarball}`, TARBALLS)).split("\n");
    expect(files).toEqual(expect.arrayContaining(["package/README.md", "package/LICENSE"]));
    expect(files.filter((file) => /\.test\.|\/(src|tests?|fixtures?)\//.test(file))).toEqual([]);
  });
});

it.each(["dist", "dist/lib"])("blogmcp gives the licence of each package that is bundled into %s", async (folder) => {
  const tarball = tarballOf(manifests.find(({ name }) => name === "blogmcp"));
  const text = await type(`tar -xzOf ${tarball} package/${folder}/THIRD-PARTY-NOTICES.txt`, TARBALLS);
  const notices = text.split(/^={80}\n/m).slice(1);
  const names = notices.map((notice) => notice.split(/\s/)[0]);
  expect(names).toEqual(expect.arrayContaining(["@modelcontextprotocol/server", "feedsmith", "convex"]));
  expect(notices.filter((notice) => !/copyright|licen[cs]e/i.test(notice))).toEqual([]);
});

/** Each subpath has types that pass with no library skipped, and loads unless it needs its host. */
async function expectWorkingLibrary(folder) {
  const subpaths = fs
    .readdirSync(path.join(ROOT, "packages/cli/dist/lib"), { recursive: true })
    .filter((name) => name.endsWith(".js") && !name.startsWith("chunks"))
    .map((name) => `blogmcp/${name.slice(0, -3)}`.replace("/index", ""));
  expect(subpaths).toEqual(expect.arrayContaining(["blogmcp", "blogmcp/markdown", "blogmcp/astro"]));
  const importing = (names) => names.map((name, n) => `export * as part${n} from "${name}";`).join("\n");
  fs.writeFileSync(
    path.join(folder, "all.mjs"),
    importing(subpaths.filter((name) => !/cloudflare|adapter/.test(name))),
  );
  await type("node all.mjs", folder);
  // A CommonJS config file loads its integration with require().
  await type(`node -e "for (const name of ['eleventy', 'docusaurus', 'next']) require('blogmcp/' + name)"`, folder);

  const misuse = `import { blogmcp } from "blogmcp/cloudflare";\n// @ts-expect-error\nblogmcp({ site: 1 });`;
  fs.writeFileSync(
    path.join(folder, "all.mts"),
    `${importing(subpaths.filter((name) => !name.endsWith("/jsx")))}\n${misuse}`,
  );
  const flags = `--noEmit --strict --module nodenext --types node --typeRoots "${ROOT}/node_modules/@types"`;
  await type(`"${ROOT}/node_modules/.bin/tsc" ${flags} all.mts`, folder);
}

async function expectWorkingCommand(folder) {
  const port = await freePort();
  const endpoint = await startServer(`npx --no blogmcp serve "${SAMPLE}" --port ${port}`, folder, port);
  expect(await callTool(endpoint, "search_content", { query: "pot size" })).toContain("Potting on");
}

async function expectSmall(folder) {
  expect(Number.parseInt(await type("du -sk node_modules", folder), 10) * 1024).toBeLessThan(MAX_BYTES);
}

describe("in an empty folder, the command serves a blog", () => {
  it("from its own tarball alone, with the library, in under 30 MB", async () => {
    const folder = temporaryFolder({ "package.json": "{}" });
    await type(`npm install "${TARBALLS}"/blogmcp-[0-9]*.tgz`, folder);
    await expectWorkingCommand(folder);
    await expectWorkingLibrary(folder);
    await expectSmall(folder);
  });

  it("from all the tarballs, whose entry points load", async () => {
    const folder = temporaryFolder({ "package.json": "{}" });
    fs.cpSync(TARBALLS, path.join(folder, "tarballs"), { recursive: true });
    // Without "./", npm takes tarballs/x.tgz for a GitHub repository.
    await type("npm install ./tarballs/*.tgz", folder);
    await expectWorkingCommand(folder);

    const entryPoints = manifests
      .flatMap(({ name, exports = {} }) => Object.keys(exports).map((subpath) => name + subpath.slice(1)))
      .filter((name) => name.startsWith("@") && !name.endsWith("/cloudflare"));
    fs.writeFileSync(path.join(folder, "all.mjs"), entryPoints.map((name) => `import "${name}";`).join("\n"));
    await type("node all.mjs", folder);
  });
});
