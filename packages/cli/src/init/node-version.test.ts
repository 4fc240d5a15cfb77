import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { init } from "../../../../test/init.js";
import { ASTRO, HUGO, NEXT, pagesWorkflow, WORKFLOW } from "../../../../test/sites.js";
import own from "../../package.json" with { type: "json" };
import { NODE } from "./node-version.js";

it("asks for the Node that the package needs", () => {
  expect(own.engines.node).toBe(`>=${NODE}`);
});

describe("a host's build", () => {
  const NETLIFY = { ...HUGO, "netlify.toml": "[build]\ncommand = 'hugo'\n" };
  const onVercel = (node) => ({ ...HUGO, "vercel.json": "{}", "package.json": JSON.stringify({ engines: { node } }) });

  it.each([
    ["Netlify", NETLIFY, ["26\n", undefined, undefined]],
    ["Netlify, with an old file", { ...NETLIFY, ".nvmrc": "lts/iron\n" }, [undefined, "26\n", undefined]],
    ["Netlify, with a new file", { ...NETLIFY, ".nvmrc": "v28.1.0" }, [undefined, "v28.1.0", undefined]],
    [
      "Cloudflare",
      { ...HUGO, "wrangler.json": '{ "assets": { "directory": "public" } }' },
      ["26\n", undefined, undefined],
    ],
    ["Vercel", onVercel(undefined), [undefined, undefined, "26.x"]],
    ["Vercel, with old versions", onVercel("^20 || >=22 <25"), [undefined, undefined, "26.x"]],
    ["Vercel, with an open range", onVercel(">=18"), [undefined, undefined, ">=18"]],
    ["an unknown host", NEXT, ["26\n", undefined, "26.x"]],
    ["GitHub", { ...HUGO, ...pagesWorkflow("hugo", "public") }, [undefined, undefined, undefined]],
  ])("is told the version where it looks: %s", async (_host, site, expected) => {
    const { files } = await init(site);
    expect([files[".node-version"], files[".nvmrc"], JSON.parse(files["package.json"]).engines?.node]).toEqual(
      expected,
    );
  });

  it("has each old version in netlify.toml raised, and one in .tool-versions named", async () => {
    const config = (first, second) =>
      `[build.environment]\nNODE_VERSION = "${first}" # Mine\n[context.next]\nenvironment.NODE_VERSION = '${second}'\n`;
    const { files, stdout } = await init({
      ...ASTRO,
      "netlify.toml": config("20.11.0", "8"),
      ".tool-versions": "nodejs 20.11.0\n",
    });
    expect(files["netlify.toml"]).toBe(config(26, 26));
    expect(stdout).toContain("In .tool-versions, raise Node to 26");
  });
});

describe("the Pages workflow", () => {
  const workflow = (step: string, top = ""): string =>
    top + pagesWorkflow("npm run build", "dist")[WORKFLOW].replace("      - run", (run) => `${step}\n${run}`);
  const SET_UP = "      - uses: actions/setup-node@v4";
  const inputs = (...lines: string[]): string => [`${SET_UP}\n        with:`, ...lines].join("\n          ");

  it("gains a step that sets up Node, ahead of the build", async () => {
    const { files } = await init({ ...HUGO, ...pagesWorkflow("hugo", "public") });
    expect(parse(files[WORKFLOW]).jobs.build.steps.slice(1, 3)).toEqual([
      { uses: "actions/setup-node@v7", with: { "node-version": 26 } },
      { run: "hugo" },
    ]);
  });

  it.each([
    [inputs('node-version: "20.x" # Mine'), inputs("node-version: 26 # Mine")],
    [inputs("node-version: lts/*"), inputs("node-version: lts/*")],
    [inputs("cache: npm # Mine"), inputs("cache: npm # Mine", "node-version: 26")],
    [inputs("node-version-file: ./.nvmrc"), inputs("node-version-file: ./.nvmrc")],
    [inputs("node-version-file: package.json"), inputs("node-version-file: package.json", "node-version: 26")],
    [`${SET_UP}\n        with: { cache: npm }`, `${SET_UP}\n        with: { node-version: 26, cache: npm }`],
    [`${SET_UP} # Mine\n\n      # Next`, `${SET_UP} # Mine\n        with: { node-version: 26 }\n\n      # Next`],
  ])("has its own step set the version (%#)", async (before, after) => {
    const { files } = await init({ ...ASTRO, ".nvmrc": "20\n", [WORKFLOW]: workflow(before) });
    expect([files[WORKFLOW], files[".nvmrc"]]).toEqual([workflow(after), "26\n"]);
  });

  it("has the variable raised that its step reads", async () => {
    const withVariable = (version) => workflow(inputs(`node-version: \${{ env.NODE }}`), `env:\n  NODE: ${version}\n`);
    expect((await init({ ...ASTRO, [WORKFLOW]: withVariable("22.18.0") })).files[WORKFLOW]).toBe(withVariable(26));
  });

  it("gives the version to Astro's action, which sets up Node by itself", async () => {
    const text = "jobs:\n  build:\n    steps:\n    - uses: actions/checkout@v7\n    - uses: withastro/action@v6";
    const { files } = await init({ ...ASTRO, [WORKFLOW]: text });
    expect(files[WORKFLOW]).toBe(`${text}\n      with: { node-version: 26 }`);
  });

  it("is left to the owner where the version is computed", async () => {
    const text = workflow(inputs(`node-version: \${{ matrix.node }}`));
    const { files, stdout } = await init({ ...ASTRO, [WORKFLOW]: text });
    expect(files[WORKFLOW]).toBe(text);
    expect(stdout).toContain("built on Node 26 or later");
  });
});
