#!/usr/bin/env node
import { enableCompileCache } from "node:module";
import manifest from "../package.json" with { type: "json" };
import { type Command, parseCommand, usageOf } from "./command.js";

// Keeps the compiled commands for the next start.
enableCompileCache();

const COMMANDS: Record<string, () => Promise<{ command: Command }>> = {
  serve: () => import("./commands/serve.js"),
  check: () => import("./commands/check.js"),
  build: () => import("./commands/build.js"),
  init: () => import("./commands/init.js"),
  doctor: () => import("./commands/doctor.js"),
  "server-json": () => import("./commands/server-json.js"),
};

async function overview(): Promise<string> {
  const lines = Object.entries(COMMANDS).map(async ([name, load]) => {
    const { command } = await load();
    return `  ${`${name} ${command.operands}`.padEnd(26)}${command.summary}`;
  });
  return [
    "blogmcp gives a blog a read-only MCP server.",
    `Usage: blogmcp <command> [options]\n\n${(await Promise.all(lines)).join("\n")}`,
    "Run blogmcp <command> --help for its options.",
  ].join("\n\n");
}

async function main([name = "--help", ...args]: string[]): Promise<void> {
  if (name === "help" && args[0]) return main([args[0], "--help"]);
  if (["--help", "-h", "help"].includes(name)) return console.log(await overview());
  if (["--version", "-v"].includes(name)) return console.log(manifest.version);
  const load = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!load) throw new Error(`There is no command "${name}". Use one of: ${Object.keys(COMMANDS).join(", ")}.`);
  const { command } = await load();
  if (args.includes("--help") || args.includes("-h")) return console.log(usageOf(name, command));
  const { operands, flags } = parseCommand(name, command, args);
  await command.run(operands, flags);
}

// A pipe that closes early, as into `head`, is no error.
process.stdout.on("error", () => process.exit());

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(`blogmcp: ${error instanceof Error ? error.message : error}`);
  process.exit(1);
});
