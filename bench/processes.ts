import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export interface Usage {
  cpuMs: number;
  rssMb: number;
  heapMb: number;
  peakMb: number;
  /** The longest that the event loop was held since the last report, if `MEASURE_STALLS` is set. */
  stallMs: number;
}

export interface Measured {
  child: ChildProcess;
  usage(): Promise<Usage>;
  stop(): Promise<void>;
}

export const here = (file: string): string => fileURLToPath(new URL(file, import.meta.url));
export const CLI = here("../packages/cli/dist/cli.js");

/** Removed on exit, along with any process still running. */
export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "blogmcp-bench-"));
const running = new Set<ChildProcess>();
process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
  fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
});

/** Starts Node with these arguments and the probe. */
export function launch(args: string[], env: Record<string, string> = {}): Measured {
  const child = spawn(process.execPath, ["--import", new URL("probe.mjs", import.meta.url).href, ...args], {
    cwd: scratch,
    env: { ...process.env, ...env },
    stdio: ["pipe", "pipe", "pipe", "ipc"],
  });
  running.add(child);
  let errors = "";
  child.stderr?.on("data", (data) => {
    errors = (errors + data).slice(-2000);
  });
  const closed = once(child, "close").then(([code]) => {
    running.delete(child);
    if (code) console.error(`${args.join(" ")} failed:\n${errors}`);
  });
  return {
    child,
    async usage() {
      child.send("usage");
      return (await once(child, "message"))[0];
    },
    async stop() {
      child.kill();
      await closed;
    },
  };
}

/** Starts a server and waits for it to print its endpoint. */
export async function startServer(args: string[], env?: Record<string, string>): Promise<Measured & { url: string }> {
  const server = launch(args, env);
  const url = await new Promise<string>((resolve, reject) => {
    server.child.stdout?.on("data", (data) => {
      const printed = /http:\/\/127\.0\.0\.1:\d+\/mcp/.exec(String(data));
      if (printed) resolve(printed[0]);
    });
    server.child.once("close", () => reject(new Error(`${args.join(" ")} did not start`)));
  });
  return { ...server, url };
}

/** Runs a program to its end, and gives what it used. */
export async function usageToRun(args: string[]): Promise<Usage> {
  const { child } = launch(args);
  child.stdout?.resume();
  const [[usage], [code]] = await Promise.all([once(child, "message"), once(child, "close")]);
  if (code !== 0) throw new Error(`${args.join(" ")} failed`);
  return usage;
}

export async function cpuToRun(args: string[]): Promise<number> {
  return (await usageToRun(args)).cpuMs;
}
