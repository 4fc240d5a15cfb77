// Runs the official conformance suite and the Inspector against `blogmcp serve`.
import { execSync, spawn, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

// The suite's other scenarios call tools, prompts and resources that only its own sample server has.
const SCENARIOS = [
  "server-initialize",
  "ping",
  "tools-list",
  "resources-list",
  "prompts-list",
  "completion-complete",
  "dns-rebinding-protection",
];

const here = (file) => fileURLToPath(new URL(file, import.meta.url));
const serve = [here("../../packages/cli/dist/cli.js"), "serve", here("../../examples/sample-blog"), "--no-rate-limit"];

execSync("npm install --ignore-scripts --no-package-lock --prefer-offline --loglevel=error", { cwd: here(".") });

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "blogmcp-conformance-"));
const server = spawn(process.execPath, [...serve, "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
process.on("exit", () => {
  server.kill();
  fs.rmSync(scratch, { recursive: true, force: true });
});

async function endpoint() {
  for await (const line of createInterface(server.stdout)) {
    const printed = /http:\S+\/mcp/.exec(line);
    if (printed) return printed[0];
  }
  throw new Error("blogmcp serve did not start.");
}

/** A checker passes if it exits with 0 and prints what is expected, so that one that checked nothing does not. */
function check(label, checker, args, expected) {
  const folder = here(`node_modules/@modelcontextprotocol/${checker}`);
  const [bin] = Object.values(JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8")).bin);
  const options = { cwd: scratch, encoding: "utf8", timeout: 120_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [path.join(folder, bin), ...args], options);
  const passed = status === 0 && expected.test(stdout);
  console.log(passed ? `ok    ${label}` : `FAIL  ${label}\n${stdout}${stderr}`);
  if (!passed) process.exitCode = 1;
}

const url = await endpoint();
for (const scenario of SCENARIOS) {
  check(scenario, "conformance", ["server", "--url", url, "--scenario", scenario], /Passed: ([1-9]\d*)\/\1, 0 failed/);
}
for (const era of ["legacy", "modern"]) {
  for (const [address, tool] of [
    [url, "search_content"],
    [`${url}/research`, "search"],
  ]) {
    const label = `Inspector, ${era}, ${new URL(address).pathname}`;
    const cli = ["--cli", address, "--transport", "http", "--protocol-era", era, "--format", "json", "--method"];
    check(`${label}: strict list`, "inspector", [...cli, "tools/list", "--strict"], new RegExp(`"${tool}"`));
    check(
      `${label}: call`,
      "inspector",
      [...cli, "tools/call", "--tool-name", tool, "--tool-arg", "query=sowing"],
      /sowing-tomatoes/,
    );
  }
}
process.exit();
