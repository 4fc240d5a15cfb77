import { spawnSync } from "node:child_process";
import type { Plan } from "./plan.js";
import type { Site } from "./site.js";

/** What generators put in a new site's config. */
const PLACEHOLDER = /^https?:\/\/(www\.)?(example\.(com|org|net)|your-docusaurus-site\.example\.com)(\/|$)/;

export function isPlaceholder(address: string): boolean {
  return PLACEHOLDER.test(address);
}

/** Says what is wrong with an address that the owner typed. */
export function faultIn(address: string): string | undefined {
  const isWeb = /^https?:\/\//.test(address) && URL.canParse(address);
  return isWeb ? undefined : `"${address}" is not an address like https://example.com.`;
}

/** Where GitHub Pages serves the site: at its own domain, or at the one that follows from the repository's name. */
export function pagesAddress({ root }: Site, plan: Plan): string | undefined {
  const domain = ["CNAME", "static/CNAME", "public/CNAME", "source/CNAME"].map(plan.read).find(Boolean)?.trim();
  if (domain && /^[\w.-]+$/.test(domain)) return `https://${domain}`;
  const { stdout } = spawnSync("git", ["remote", "get-url", "origin"], { cwd: root, encoding: "utf8" });
  const [, owner, repository] = /github\.com[:/]([\w-]+)\/([\w.-]+?)(?:\.git)?\/?$/.exec(stdout?.trim() ?? "") ?? [];
  if (!owner || !repository) return undefined;
  const host = `${owner.toLowerCase()}.github.io`;
  return repository.toLowerCase() === host ? `https://${host}` : `https://${host}/${repository}`;
}
