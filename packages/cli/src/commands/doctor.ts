import { defineCommand } from "../command.js";
import { isLoopback } from "../doctor/http.js";
import { count } from "../inventory.js";
import { printable } from "../terminal.js";

const MAX_DETAIL = 300;

export const command = defineCommand({
  summary: "Test a deployed endpoint as assistants will use it",
  operands: "<url>",
  flags: {
    timeout: { value: "SECONDS", help: "How long to wait for each reply (default: 15)" },
    "same-host": { help: "Send no request to any other host than the endpoint's" },
  },
  notes:
    "<url> is the endpoint; a site's bare address means its /mcp. If it needs a key, set MCP_API_KEY.\n" +
    "Run it in the site's folder, where it can tell a post that you keep from assistants from one that is missing.\n" +
    "The exit code is 1 if a check fails.",

  async run([address = ""], { timeout = "15", "same-host": sameHost }) {
    const url = endpointOf(address);
    const timeoutMs = Math.ceil(Number(timeout) * 1000);
    if (!(timeoutMs > 0 && timeoutMs <= 60_000))
      throw new Error(`--timeout must be a number of seconds up to 60, not "${timeout}".`);

    const { examine } = await import("../doctor/examine.js");
    console.log(`${url}\n`);
    let failures = 0;
    const target = { url, timeoutMs, sameHost, key: process.env.MCP_API_KEY };
    for await (const { level, check, detail, fix } of examine(target)) {
      const safe = printable(detail).slice(0, MAX_DETAIL);
      console.log(`  ${(level === "fail" ? "FAIL" : level).padEnd(6)}${check.padEnd(14)}${safe}`);
      if (fix) console.log(`${" ".repeat(22)}Fix: ${printable(fix)}`);
      if (level === "fail") failures += 1;
    }
    console.log(failures > 0 ? `\n${count(failures, "check")} failed.` : "\nAssistants can use this endpoint.");
    if (failures > 0) process.exitCode = 1;
  },
});

function endpointOf(address: string): URL {
  const hasScheme = address.includes("://");
  const full = hasScheme ? address : `https://${address}`;
  const url = URL.canParse(full) ? new URL(full) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new Error(`"${address}" is not a web address. Give one like https://example.com/mcp.`);
  if (url.username || url.password) throw new Error("Leave credentials out of the address, and set MCP_API_KEY.");
  if (!hasScheme && isLoopback(url)) url.protocol = "http:";
  if (url.pathname === "/") url.pathname = "/mcp";
  return url;
}
