import type { Language } from "../words/analyser.js";

// Each stemmer is loaded when an entry in its language is first indexed or searched.

type Loader = () => Promise<Language>;

async function join(
  stemmer: Promise<{ stemmer(word: string): string }>,
  list: Promise<{ stopwords: string[] }>,
): Promise<Language> {
  return { stem: (await stemmer).stemmer, stopWords: (await list).stopwords };
}

export const ar: Loader = () => join(import("@orama/stemmers/arabic"), import("@orama/stopwords/arabic"));
export const bg: Loader = () => join(import("@orama/stemmers/bulgarian"), import("@orama/stopwords/bulgarian"));
export const da: Loader = () => join(import("@orama/stemmers/danish"), import("@orama/stopwords/danish"));
export const de: Loader = () => join(import("@orama/stemmers/german"), import("@orama/stopwords/german"));
export const el: Loader = () => join(import("@orama/stemmers/greek"), import("@orama/stopwords/greek"));
export const es: Loader = () => join(import("@orama/stemmers/spanish"), import("@orama/stopwords/spanish"));
export const fi: Loader = () => join(import("@orama/stemmers/finnish"), import("@orama/stopwords/finnish"));
export const fr: Loader = () => join(import("@orama/stemmers/french"), import("@orama/stopwords/french"));
export const ga: Loader = () => join(import("@orama/stemmers/irish"), import("@orama/stopwords/irish"));
export const hi: Loader = () => join(import("@orama/stemmers/indian"), import("@orama/stopwords/indian"));
export const hu: Loader = () => join(import("@orama/stemmers/hungarian"), import("@orama/stopwords/hungarian"));
export const hy: Loader = () => join(import("@orama/stemmers/armenian"), import("@orama/stopwords/armenian"));
export const id: Loader = () => join(import("@orama/stemmers/indonesian"), import("@orama/stopwords/indonesian"));
export const it: Loader = () => join(import("@orama/stemmers/italian"), import("@orama/stopwords/italian"));
export const lt: Loader = () => join(import("@orama/stemmers/lithuanian"), import("@orama/stopwords/lithuanian"));
export const ne: Loader = () => join(import("@orama/stemmers/nepali"), import("@orama/stopwords/nepali"));
export const nl: Loader = () => join(import("@orama/stemmers/dutch"), import("@orama/stopwords/dutch"));
export const no: Loader = () => join(import("@orama/stemmers/norwegian"), import("@orama/stopwords/norwegian"));
export const pt: Loader = () => join(import("@orama/stemmers/portuguese"), import("@orama/stopwords/portuguese"));
export const ro: Loader = () => join(import("@orama/stemmers/romanian"), import("@orama/stopwords/romanian"));
export const ru: Loader = () => join(import("@orama/stemmers/russian"), import("@orama/stopwords/russian"));
export const sr: Loader = () => join(import("@orama/stemmers/serbian"), import("@orama/stopwords/serbian"));
export const sv: Loader = () => join(import("@orama/stemmers/swedish"), import("@orama/stopwords/swedish"));
export const ta: Loader = () => join(import("@orama/stemmers/tamil"), import("@orama/stopwords/tamil"));
export const tr: Loader = () => join(import("@orama/stemmers/turkish"), import("@orama/stopwords/turkish"));
export const uk: Loader = () => join(import("@orama/stemmers/ukrainian"), import("@orama/stopwords/ukrainian"));
export { no as nb, no as nn };
