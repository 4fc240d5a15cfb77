import { hiddenByFields } from "@blogmcp/core/marks";
import { DATE_KEYS } from "../check-file.js";
import { dateField, dateInPath } from "../files/dates.js";
import { asFields, asList, field, textField } from "../files/fields.js";
import type { Folder } from "../files/folder.js";
import { foldersAbove, join, routeOf } from "../files/paths.js";
import { CONTENT_NAME } from "../hiding.js";
import { lowerUnknown } from "../lower/unknown.js";
import type { Profile } from "../profile.js";

const SLUG_IGNORED =
  "Some files have a slug, but a plain folder's URLs are its paths. If your site uses the slug, build it and add --built";
const NOT_CONTENT = /^(templates|archetypes|scaffolds|layouts|themes|vendor|dist|build|public|out)\//;

/** For sites whose own code decides what is published, which usually skips such folders. */
export function hiddenByFolder(path: string): string | undefined {
  const name = /(?:^|\/)(?:\d+[ ._-]+)?(drafts?(?:[ _-]posts)?|private|unpublished)\//i.exec(path)?.[1];
  if (name) return `in a ${name} folder`;
  const mark = /\.(?:draft|private)(?=\.\w+$)|conflicted copy|\.sync-conflict/i.exec(path)?.[0];
  return mark && `its name has "${mark}"`;
}

/** With no config to say so, a section's `_index.md` may still withhold what lies below it. */
function hiddenBySection(folder: Folder, path: string): string | undefined {
  for (const above of foldersAbove(path)) {
    const index = join(above, "_index.md");
    const fields = folder.rules(index);
    if (!fields) continue;
    const inherited = [{ draft: field(fields, "draft") }, ...asList(field(fields, "cascade"))];
    const reason = inherited.map((values) => hiddenByFields(asFields(values))).find(Boolean);
    if (reason) return `${reason} by ${index}`;
  }
  return undefined;
}

export const plain: Profile = {
  detect: () => false,
  open: (folder, { warnOfCode }) => ({
    roots: [""],
    allowedNames: (name) => CONTENT_NAME.test(name),
    excludes: (path) => (NOT_CONTENT.test(path) ? "in a folder of templates or build output" : hiddenByFolder(path)),
    place(path) {
      if (/(^|\/)readme\.\w+$/i.test(path)) return "a README";
      const reason = hiddenBySection(folder, path);
      if (reason) return reason;
      const { fields, body } = folder.document(path);
      const url = routeOf(path);
      const slug = join(textField(fields, "slug", "permalink"));
      if (slug && !`/${url}`.endsWith(`/${slug}`)) warnOfCode(SLUG_IGNORED);
      return { fields, body, url, date: dateField(fields, DATE_KEYS) ?? dateInPath(path) ?? dateInPath(slug) };
    },
    lower: lowerUnknown,
  }),
};
