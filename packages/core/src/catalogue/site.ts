import { baseUrl } from "../base/addresses.js";
import { oneLine } from "../base/text.js";
import type { SiteInfo } from "../source/contract.js";
import type { Site } from "./item.js";

export interface SiteSettings extends SiteInfo {
  /** The base URL when neither `url` nor the source gives one. */
  fallbackUrl?: string;
  /** Globs of URL paths to keep from assistants, such as `/diary/**`. A path covers everything below it. */
  exclude?: string[];
}

/** The owner's settings, with what the source found where they are silent. */
export function resolveSite(found: SiteInfo, settings: SiteSettings): Site {
  const address = settings.url || found.url || settings.fallbackUrl;
  if (!address) throw new Error("The site's address is not known. Set `url` (--url), such as https://example.com.");
  const url = baseUrl(address, "The site's address");
  return {
    name: oneLine(settings.name || found.name || new URL(url).host, 100),
    url,
    description: oneLine(settings.description || found.description || "", 500) || undefined,
    language: oneLine(settings.language || found.language || "", 40) || undefined,
  };
}

/** The settings that a source's `list` is given. */
export function siteInfoOf({ name, url, description, language }: SiteSettings): SiteInfo {
  return { name, url, description, language };
}
