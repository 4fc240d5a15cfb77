import { foldKey, isNo, isTable, isYes, perKey, textsIn } from "./values.js";

/**
 * What a mark says of a post: it is not out, it is for some readers only, it is not for assistants, it is not for
 * search engines, or its status is one that we do not know.
 */
export type MarkKind = "unpublished" | "restricted" | "assistants" | "indexing" | "unknown";

interface Rule {
  kind: MarkKind;
  keys: RegExp;
  applies(value: unknown): boolean;
}

/** Words around a key that leave its meaning as it is, as in `isPrivate`, `post_status` and `dg-publish`. */
const BEFORE = "(?:is|has|should|mark(?:ed)?as|keep|post|page|article|entry|content|note|doc|blog|dg|wp|meta|seo){0,2}";
const AFTER = "(?:post|page|article|entry|content|note|mode|flag|\\?)?";

/** `keys` are patterns for folded keys, with spaces between them. */
const rule = (kind: MarkKind, applies: Rule["applies"], ...keys: string[]): Rule => ({
  kind,
  applies,
  keys: new RegExp(`^${BEFORE}(?:${keys.join(" ").replaceAll(" ", "|")})${AFTER}$`),
});

/** "✅ Published" and "Members-only" as `published` and `membersonly`. */
const wordsIn = (value: unknown): string[] =>
  textsIn(value).map((text) => text.toLowerCase().replace(/[^\p{L}\d]/gu, ""));
const says = (words: RegExp) => (value: unknown) => wordsIn(value).some((word) => words.test(word));
const saysOtherThan = (words: RegExp) => (value: unknown) => wordsIn(value).some((word) => !words.test(word));
const under = (keys: RegExp, applies: Rule["applies"]) => (value: unknown) =>
  isTable(value) && Object.entries(value).some(([key, item]) => keys.test(foldKey(key)) && applies(item));
const either =
  (...tests: Rule["applies"][]) =>
  (value: unknown) =>
    tests.some((applies) => applies(value));

/** Any value but a refusal, for keys that can mean nothing else: `draft: maybe`, `paywall: soft`. */
const isSet = (value: unknown): boolean =>
  !isNo(value) && saysOtherThan(/^(false|no|off|n|f|0|none|null|public|free)$/)(value);
/** For keys that may also hold a number or a letter, as in `index: 0`. */
const isOff = (value: unknown): boolean => !isTable(value) && /^(false|no|off|never)$/i.test(textsIn(value).join());
const isZeroOrOff = (value: unknown): boolean => value === 0 || isOff(value);
const isExcluded = either(
  (value) =>
    typeof value === "string" &&
    says(/^(den(y|ied)|(disallow|block|ignor|exclud|disabl)e?d?|hid(e|den)|optout)$/)(value),
  under(/^(exclude|disable|ignore)d?$|^(hide|hidden|noindex)$/, isYes),
  under(/^(enabled?|include|allow|index)$/, isOff),
);

const DRAFT = "draft(?:s|ed)? brouillon entwurf borrador rascunho bozza szkic utkast черновик 草稿 下書き";
const UNPUBLISHED =
  /draft|^wip$|inprogress|review$|^(later|notyet)$|^(un|not)(published|listed|finished|ready|public)|^(hidden|pending|scheduled|future|todo|idea|trash(ed)?|deleted|removed|withdrawn|embargo(ed)?|false|no)$/;
const READERS = "(?:paid|paying)?(?:member|subscriber|patron|supporter|sponsor|staff|admin|friend|team|invite)s?";
const RESTRICTED = new RegExp(
  `^(?:only)?(?:${READERS}|private|secret|confidential|internal|restricted|(?:password)?protected|password|paid|premium|paywall(?:ed)?|tiers|loggedin|authenticated)(?:only)?$`,
);
const PUBLISHED =
  /^(publish(ed)?|public|live|online|posted|released|visible|final|done|finished|completed?|true|yes|veröffentlicht|publié|publicado|pubblicato|gepubliceerd|опубликовано|已发布|已發佈|公開|公开)$/;
const OPEN = /^(public|published|visible|listed|open|all|everyone|anyone|free|default|normal|show|true|yes)$/;

const STATUS = "status (?:publish(?:ing|ed)?|publication|editorial|workflow)(?:status|state|stage)";
const ASSISTANTS = "(?:ai|llms?(?:\\.?txt)?|mcp|blogmcp|assistants?)";
const INDEXES = "(?:search(?:index|results|engines?)?|index(?:ing)?|sitemap|pagefind|google)";
const LISTS = "(?:lists?|listings?|collections|site|build|production)";
const LEAVE_OUT = "(?:hide|hidden|excluded?|omit|ignored?|skip)";
const SIGN_IN = "(?:login|signin|auth(?:entication)?|password|subscription|membership)";

const RULES: Rule[] = [
  rule(
    "unpublished",
    isSet,
    DRAFT,
    "unlisted unpublished wip workinprogress embargo(?:ed)? (?:deleted|trashed)(?:at|on)",
  ),
  rule(
    "unpublished",
    isYes,
    `${LEAVE_OUT} (?:eleventy)?${LEAVE_OUT}(?:from|in)${LISTS} headless disabled deleted trashed removed withdrawn`,
    "unfinished inprogress (?:in|under|needs|pending)review notready pending comingsoon retracted unlist delisted",
    "(?:preview|dev|local)only only(?:in)?dev (?:no|not|dont|donot|un)publish(?:ed)?",
  ),
  rule("unpublished", either(isZeroOrOff, says(UNPUBLISHED), says(RESTRICTED)), "publish(?:ed)? public visible listed"),
  rule("unpublished", (value) => value === null || isNo(value), "published"),
  rule("unpublished", isNo, "publish public visible listed"),
  rule(
    "unpublished",
    isZeroOrOff,
    `render permalink live ready enabled? active approved show display (?:show|include)(?:in|on)${LISTS}`,
  ),
  rule("unpublished", under(/^(render|list)$/, says(/^(false|no|never|link|local)$/)), "build"),
  rule("unpublished", says(UNPUBLISHED), STATUS, "visibility"),
  rule(
    "unpublished",
    says(/^(draft|wip|inprogress|(in)?review|unpublished|unlisted|hidden|pending|scheduled|future|trash)$/),
    "state stage phase progress access flags",
  ),
  rule("unpublished", says(/^draft$/), "type kind mode"),

  rule("restricted", isSet, "private privée? privad[oa] encrypt(?:ed)? (?:password)?protected paywall(?:ed)?"),
  rule("restricted", isOff, "accessibleforfree"),
  rule(
    "restricted",
    (value) => value !== false && textsIn(value).length > 0,
    "pass(?:word|wd|phrase|code)(?:hash)? pwd",
  ),
  rule(
    "restricted",
    isYes,
    "secret confidential internal(?:only)? restricted locked paid(?:only)? premium(?:only)? gated",
    "(?:member|subscriber|patron)s? auth staticrypt",
    `${READERS}only (?:only|for)${READERS} ${SIGN_IN}(?:required|only) (?:requires?|needs?)${SIGN_IN}`,
  ),
  rule("restricted", says(RESTRICTED), STATUS, "state visibility access(?:level)? audience privacy tier flags"),

  rule(
    "assistants",
    either(isNo, isOff, isExcluded),
    `(?:allow|(?:show|include)?in)?${ASSISTANTS}(?:access|index(?:ing)?|crawl(?:ing)?)?`,
  ),
  rule(
    "assistants",
    isYes,
    `(?:no|block|disallow|disable|optout(?:of)?|${LEAVE_OUT}(?:from|in)?)${ASSISTANTS}`,
    `${ASSISTANTS}(?:${LEAVE_OUT}|optout)`,
  ),

  rule(
    "indexing",
    either(isOff, isExcluded),
    `(?:allow|(?:show|include)?in)?${INDEXES} searchable indexable indexed crawl(?:able)? discoverable robots`,
  ),
  rule(
    "indexing",
    isYes,
    `(?:robots)?noindex no(?:search|sitemap) ${LEAVE_OUT}(?:from|in)${INDEXES} exclude${INDEXES} ${INDEXES}${LEAVE_OUT}`,
  ),
  rule("indexing", either(says(/noindex|noai|^none$/), under(/^noai$/, isYes)), "x?robots(?:tag|meta)? googlebot"),
  // Tags for the page's head, as VitePress and Starlight take them.
  rule("indexing", (value) => says(/robots/)(value) && says(/noindex/)(value), "head meta"),

  rule("unknown", saysOtherThan(PUBLISHED), STATUS),
  rule("unknown", saysOtherThan(OPEN), "visibility"),
];

/** The rules that speak of a folded key. */
export const rulesFor = perKey((key): Rule[] => RULES.filter(({ keys }) => keys.test(key)));
