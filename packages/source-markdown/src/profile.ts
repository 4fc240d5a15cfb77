import type { SiteInfo } from "@blogmcp/core";
import type { When } from "./files/dates.js";
import type { Fields } from "./files/fields.js";
import type { Folder } from "./files/folder.js";
import type { Document } from "./files/front-matter.js";

/** What is particular to one generator. The rules common to all are applied after it. */
export interface Profile {
  /** Whether the folder's config file is this generator's. */
  detect(folder: Folder): boolean;
  /** Loads a library that only this profile needs. */
  load?(): Promise<void>;
  open(folder: Folder, setup: Setup): Site;
}

export interface Setup {
  /** The `prefix` option, for a profile that sets `usesPrefix`. */
  prefix?: string;
  warn(message: string): void;
  /** Tells the owner of a URL that only the `url` option can give, unless that is set. */
  warnOfCode(problem: string): void;
  /** Tells the owner of a guessed prefix, unless an option gives the URLs. */
  warnOfGuess(guess: string): void;
}

export interface Site {
  info?: SiteInfo;
  /** The folders that hold content. */
  roots: string[];
  /** Files that may be posts, besides those in the usual formats. */
  alsoContent?: RegExp;
  /** The site's main config file, if it has one. A server that has seen one refuses to go on without it. */
  configFile?: string;
  /** The zone of dates that give no offset. */
  zone?: string;
  /** The prefix replaces a part of this generator's URLs. Otherwise it goes before them. */
  usesPrefix?: boolean;
  /** Names that start with `_` or `.` and yet are published. */
  allowedNames?: (name: string) => boolean;
  /** Why the config leaves out a file of any format, or a folder, whose path ends in `/`. */
  excludes?(path: string): string | undefined;
  /** The front matter of a file in another format, with what it inherits. */
  fieldsOf?(path: string, document: Document): Fields;
  /** Where a file is published, or why it is not. An error hides the file, with its message as the reason. */
  place(path: string): Page | string;
  /** Turns the generator's own syntax into plain markdown. */
  lower(body: string, context: Context): string;
  /** Where the built page points a link or an image, if not where a browser would take it as written. */
  address?(href: string, from: "link" | "image" | "html", context: Context): string | undefined;
  anchor?(heading: string, markdown?: string): string;
}

/** `fields` includes what the file inherits. */
export interface Page extends Document {
  /** A path below the base URL, not yet escaped, or an absolute URL. */
  url: string;
  date?: When;
  /** By default, a dated file is a post. */
  kind?: "post" | "page";
  /** The title that the generator gives a file whose front matter has none. */
  title?: string;
  language?: string;
  /** What the generator matches translations by, if the front matter names no key. */
  translationKey?: string;
  /** The site's own names for the dates on which a page appears and expires. */
  publishKeys?: string[];
  expiryKeys?: string[];
  /** What the profile has worked out, in the place of the front matter's own keys. */
  overrides?: Fields;
  /** What the site as a whole says, for keys that the front matter lacks. */
  fallbacks?: Fields;
}

export interface Target {
  url: string;
  title: string;
}

export interface Context {
  path: string;
  page: Page;
  /** The site's base URL without a final slash; empty if unknown. */
  base: string;
  /** The page's own URL. */
  url: string;
  /** The file that a link means by a path, the end of a path or a name. */
  find(reference: string): Target | "hidden" | undefined;
  /** The text of a file in the project, such as a partial, if there is one. */
  readFile(path: string): string | undefined;
  /** Tells the owner of something, such as a loop, whose output only the site's build knows. */
  needsBuild(what: string): void;
}
