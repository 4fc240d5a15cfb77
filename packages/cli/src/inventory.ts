import type { Blog, Inventory } from "@blogmcp/core";
import { printable } from "./terminal.js";

export const STRICT_FLAG = { strict: { help: "Fail if a post cannot be read, or if nothing is published" } };

/** What `--strict` asks: that nothing is missing but by the owner's choice, and that something is left. */
export function ensureComplete({ published, hidden }: Pick<Inventory, "published" | "hidden">): void {
  const faults = hidden
    .filter(({ unreadable }) => unreadable)
    .map(({ origin, reason }) => printable(`  ${origin}: ${reason}`));
  if (faults.length > 0)
    throw new Error(`${count(faults.length, "post")} could not be read (--strict):\n${faults.join("\n")}`);
  if (published.length === 0) throw new Error("Nothing is published (--strict).");
}

/** Loads the source, and refuses one in which nothing was found. */
export async function takeInventory(blog: Blog, source: string): Promise<Inventory> {
  const inventory = await blog.check();
  refuseIfEmpty(inventory.published.length + inventory.hidden.length, source);
  return inventory;
}

export function refuseIfEmpty(found: number, source: string): void {
  if (found > 0) return;
  throw new Error(
    `Found no posts or pages in ${source === "." ? "this folder" : source}. Point blogmcp at your site's project, its markdown files or its built HTML.`,
  );
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

export function describeCounts({ published }: Inventory): string {
  const posts = published.filter(({ kind }) => kind === "post").length;
  return `${count(posts, "post")} and ${count(published.length - posts, "page")}`;
}
