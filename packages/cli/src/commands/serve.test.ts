import { once } from "node:events";
import http from "node:http";
import path from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as OlderClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as OlderStdio } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as OlderHttp } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { describe, expect, it, onTestFinished } from "vitest";
import { CLI, runCli, startCli } from "../../../../test/cli.js";
import { temporaryFolder } from "../../../../test/folders.js";

const SAMPLE = fileURLToPath(new URL("../../../../examples/sample-blog", import.meta.url));
const INFO = { name: "test", version: "1" };
const STDIO = { command: process.execPath, args: [CLI, "serve", SAMPLE, "--stdio"], stderr: "ignore" };

const modern = () => new Client(INFO, { versionNegotiation: { mode: { pin: "2026-07-28" } } });
const older = () => new OlderClient(INFO);
const endpoint = async () => new URL((await startCli([SAMPLE])).url);

it.each([
  ["2026-07-28 over HTTP", modern, async () => new StreamableHTTPClientTransport(await endpoint())],
  ["2026-07-28 over stdio", modern, () => new StdioClientTransport(STDIO)],
  ["the 2025 era over HTTP", older, async () => new OlderHttp(await endpoint())],
  ["the 2025 era over stdio", older, () => new OlderStdio(STDIO)],
])("serves the sample blog in %s", async (_name, createClient, createTransport) => {
  const client = createClient();
  await client.connect(await createTransport());
  onTestFinished(() => client.close());

  const calls = {
    search_content: { query: "When do I sow tomatoes? And melons?" },
    get_post: { slug: "sowing-tomatoes" },
    get_page: { slug: "about" },
  };
  const results = {};
  for (const { name, outputSchema } of (await client.listTools()).tools) {
    const result = await client.callTool({ name, arguments: calls[name] ?? {} });
    expect(result.isError).toBeFalsy();
    const validate = outputSchema && new AjvJsonSchemaValidator().getValidator(outputSchema);
    expect(validate?.(result.structuredContent).errorMessage).toBeUndefined();
    results[name] = result.structuredContent ?? result.content[0].text;
  }
  expect(Object.keys(results)).toHaveLength(8);
  expect(results.search_content.results[0].slug).toBe("sowing-tomatoes");
  expect(results.get_post).toContain("part 1 of 3");
  expect(results.get_homepage.counts).toMatchObject({ posts: 4, pages: 1, series: 1 });
  // The draft's word is said to be missing, as any word is that the blog never had.
  expect(results.search_content.unmatched).toEqual(["melons"]);
  delete results.search_content.unmatched;
  expect(JSON.stringify(results)).not.toMatch(/melon/i);
  expect((await client.listPrompts()).prompts).toHaveLength(2);
  expect((await client.listResources()).resources).toHaveLength(4);
});

it("prints the line that adds it to an assistant, and says when the site's address is unknown", async () => {
  const { url, output } = await startCli([temporaryFolder({ "a.md": "# Hello" })]);
  expect(output()).toContain(`claude mcp add --transport http blog ${url}`);
  await expect.poll(output).toContain("Set --url");
});

it("finishes a request in flight on SIGTERM, then exits with 0", async () => {
  const { url, child } = await startCli([SAMPLE]);
  const headers = { "content-type": "application/json", expect: "100-continue" };
  const request = http.request(url, { method: "POST", headers });
  await once(request, "continue");
  child.kill("SIGTERM");
  const exit = once(child, "exit");
  await expect.poll(() => fetch(url).catch(() => "refused"), { timeout: 9000 }).toBe("refused");
  const [reply] = await once(request.end('{"jsonrpc":"2.0","id":1,"method":"tools/list"}'), "response");
  expect(await text(reply)).toContain("search_content");
  expect(await exit).toEqual([0, null]);
});

it("takes its options from a config file, under the flags", async () => {
  const config = `export default { name: "From the file", url: "https://garden.example", basePath: "/blog", source: {
    list: async () => ({ entries: [{ kind: "post", title: "Hello", url: "/hello" }] }), read: async () => "Hi" } }`;
  const file = path.join(temporaryFolder({ "blogmcp.config.mjs": config }), "blogmcp.config.mjs");
  const { url, output } = await startCli([file, "--name", "From the flag"]);
  expect(url).toMatch(/\/blog\/mcp$/);
  expect(output()).toContain("Serving From the flag: 1 post");
});

describe("bad input gets one line", () => {
  async function refusal(...args) {
    const { code, stdout, stderr } = await runCli(args);
    expect([code, stdout]).toEqual([1, ""]);
    expect(stderr).toMatch(/^blogmcp: .*\n$/);
    return stderr;
  }

  it.each([
    [["serve", "my", "blog"], "Put quotes around"],
    [["help", "sevre"], 'no command "sevre"'],
    [["serve", "no-such-folder", "--port", "0"], "no-such-folder"],
    [["serve", SAMPLE, "--colour"], "'--colour'"],
    [["serve", SAMPLE, "--port", "eighty"], "--port must be a number"],
    [["serve", SAMPLE, "--port", "0", "--url", "garden.example"], "such as https://example.com"],
    [["serve", SAMPLE, "--generator", "word"], "Use one of"],
    [["serve", "missing.config.mjs"], "There is no file"],
    [["build", SAMPLE], "--out"],
    [["publish"], "Use one of: serve"],
  ])("%j", async (args, cause) => expect(await refusal(...args)).toContain(cause));

  it("an empty folder", async () => {
    expect(await refusal("serve", temporaryFolder(), "--port", "0")).toContain("Found no posts");
  });

  it("a port in use", async () => {
    const { port } = await endpoint();
    expect(await refusal("serve", SAMPLE, "--port", port)).toContain(`Port ${port} is in use`);
  });
});

it("lists every flag in its help", async () => {
  const { code, stdout } = await runCli(["serve", "--help"]);
  expect(code).toBe(0);
  for (const flag of ["--port", "--stdio", "--public-url", "--url", "--generator"]) expect(stdout).toContain(flag);
});

it("prints the dashboard's address, or how to get one", async () => {
  const env = { ...process.env, BLOGMCP_ADMIN_KEY: "the-key-of-the-owner" };
  const { url, output } = await startCli([SAMPLE, "--data", temporaryFolder({})], { env });
  expect(output()).toContain(url.replace(/mcp$/, "ai/usage"));
  expect((await startCli([SAMPLE])).output()).toContain("set BLOGMCP_ADMIN_KEY");
});

it.each(["http://localhost:1/mcp", "http://localhost:1/mcp/"])("takes %s as the endpoint's address", async (given) => {
  const { output } = await startCli([SAMPLE, "--public-url", given]);
  expect(output()).toMatch(/Endpoint +http:\/\/localhost:1\/mcp\n/);
});
