import type { SiteSettings } from "../catalogue/site.js";
import * as builtInLanguages from "../languages/index.js";
import type { ContentSource } from "../source/contract.js";
import { createAnalyserLoader, type Languages, type LoadAnalyser } from "../words/analyser.js";

/** What to index, for a server and for a build alike. */
export interface IndexOptions extends SiteSettings {
  source: ContentSource;
  /** Stemmers of your own, by language code. The built-in ones load by themselves. */
  languages?: Languages;
}

export function analyserLoaderFor({ languages }: Pick<IndexOptions, "languages">): LoadAnalyser {
  return createAnalyserLoader({ ...builtInLanguages, ...languages });
}
