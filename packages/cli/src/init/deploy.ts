import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

/** Runs the script that deploys the Worker, and gives the address at which wrangler says it is. */
export function deployWorker(root: string, script: string): string | undefined {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "blogmcp-"));
  // Wrangler must keep the terminal, to log in. It also writes what it did to this file, as a JSON object on each line.
  const record = path.join(folder, "wrangler.ndjson");
  try {
    const env = { ...process.env, WRANGLER_OUTPUT_FILE_PATH: record };
    spawnSync(`npm run ${script}`, { cwd: root, env, shell: true, stdio: "inherit" });
    const lines = fs.existsSync(record) ? fs.readFileSync(record, "utf8").split("\n").filter(Boolean) : [];
    const targets: string[] = lines.flatMap((line) => JSON.parse(line).targets ?? []);
    return targets.find((target) => target.startsWith("https://"));
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}
