import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { CLI } from "../../../../test/cli.js";
import { temporaryFolder } from "../../../../test/folders.js";
import { filesIn } from "../../../../test/init.js";
import { findProgram } from "../../../../test/programs.js";
import { HUGO, pagesWorkflow, post, WORKFLOW } from "../../../../test/sites.js";

const SITE = {
  ...HUGO,
  ...pagesWorkflow("hugo", "public"),
  "hugo.toml": 'title = "Hive"\n',
  "content/posts/soon.md": post("Soon", "date: 2999-01-01"),
};

/** Stands in for npm, and for the record that wrangler keeps of a deploy. */
const NPM = `#!/bin/sh
[ "$2" != mcp:deploy ] || echo '{"type":"deploy","targets":["https://hive-mcp.example"]}' > "$WRANGLER_OUTPUT_FILE_PATH"`;

/** Runs init in a terminal, and types each answer when its question shows. */
async function converse(answers) {
  const [cwd, bin] = [temporaryFolder(SITE), temporaryFolder({ npm: NPM })];
  fs.chmodSync(path.join(bin, "npm"), 0o755);
  const line = `stty cols 200 rows 50; "${process.execPath}" "${CLI}" init`;
  const child = spawn("script", ["-qec", line, "/dev/null"], { cwd, env: { PATH: `${bin}:${process.env.PATH}` } });
  onTestFinished(() => void child.kill());
  const waiting = Object.entries(answers);
  let output = "";
  child.stdout.on("data", (data) => {
    output += data;
    if (waiting[0] && output.includes(waiting[0][0])) child.stdin.write(waiting.shift()[1]);
  });
  const [code] = await once(child, "close");
  expect({ code, waiting }).toEqual({ code: 0, waiting: [] });
  return { output, files: filesIn(cwd) };
}

describe.skipIf(process.platform !== "linux" || !findProgram("script"))("in a terminal", () => {
  it("asks what it cannot tell, and records the address of the Worker that it deploys", async () => {
    const { output, files } = await converse({
      "site's address?": "https://hive.example\r",
      "every day?": "n",
      "Make these changes": "y",
      "Deploy the Worker": "y",
    });
    expect(files["blogmcp.config.mjs"]).toBe(
      'export default { url: "https://hive.example", publicUrl: "https://hive-mcp.example" };\n',
    );
    expect(files[WORKFLOW]).not.toContain("schedule");
    expect(output).toContain("doctor https://hive-mcp.example/mcp");
  });

  it("changes nothing if the owner says no", async () => {
    const { files } = await converse({ "site's address?": "\r", "every day?": "y", "Make these changes": "n" });
    expect(files).toEqual(SITE);
  });
});
