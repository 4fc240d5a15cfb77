import path from "node:path";
import axe from "axe-core";
import { type Browser, chromium, type Page } from "playwright-core";
import { findProgram } from "./programs.js";

const executablePath = findProgram("chromium", "chromium-browser", "google-chrome");

/** For `describe.skipIf(noBrowser)`. */
export const noBrowser = !executablePath;

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath, args: ["--enable-features=WebMCP"] });
}

/** One line for each accessibility rule that the page breaks. It works under any Content-Security-Policy. */
export async function accessibilityProblems(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`);
}

/** Saves a picture of the whole page, if the variable SCREENSHOTS names a folder. */
export async function screenshot(page: Page, name: string): Promise<void> {
  // biome-ignore lint/suspicious/noUndeclaredEnvVars: tests do not run through turbo
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: path.join(folder, `${name}.png`), fullPage: true });
}
