import { ensureOk, FetchError } from "@blogmcp/core/fetching";
import { css, parse } from "../html/dom.js";
import { statusOf } from "../site/failures.js";
import { NOINDEX, readMetadata } from "../site/metadata.js";
import { readText } from "../text.js";

/** What the home page of an open site tells of the rest. */
export interface Home {
  /** There is none, so the posts are shown by something other than this server's pages. */
  isHeadless: boolean;
  isNoindex: boolean;
  /** Stays the same as posts come and go, and changes when a plugin puts another page in the site's place. */
  look: string;
}

/** Where WordPress, its password plugins and Ghost send the visitors of a closed site. */
const LOGIN_PAGE = /\/wp-login\.php|[?&]password-protected=|\/(private|log-?in|sign-?in)\/?(\?|$)/;
const NOT_LAUNCHED = /(^|[|:–—-] )((coming|launching) soon|under construction|maintenance mode)[.!…]*($|:| [|–—-])/i;
const COMING_SOON = css("meta[name*=coming-soon]");
const PASSWORD = css("input[type=password]");
const BODY = css("body");

/** With this status, the last good copy is dropped at once. */
export const siteIsClosed = (address: string | URL, why: string): FetchError =>
  new FetchError(`${new URL(address).host} is not public: ${why}, so nothing is served.`, 403);

export const NOINDEX_SITE = "it is marked noindex";
const ASKS_TO_LOG_IN = "it is private, and asks visitors to log in";

/** Throws if a request for the home page ended at a login page. */
export function ensureNoLogin({ url }: Response): void {
  if (LOGIN_PAGE.test(url)) throw siteIsClosed(url, ASKS_TO_LOG_IN);
}

/** Asks for the home page as a visitor would, and throws if the site turns visitors away. */
export async function visitHome(get: typeof fetch, address: URL): Promise<Home> {
  const response = await get(address).catch((error: Error) => {
    throw statusOf(error) < 400 ? new FetchError(error.message, 403) : error;
  });
  const document = parse(await readText(response));
  const { titles, refusal } = readMetadata(document);
  const final = new URL(response.url);
  const asksPassword = PASSWORD.first(document) !== undefined;

  ensureNoLogin(response);
  // A login page of the site's own is told where to send the visitor afterwards.
  if (asksPassword && /[?&][\w-]*(redirect|return)/i.test(final.search)) throw siteIsClosed(address, ASKS_TO_LOG_IN);
  if (COMING_SOON.first(document) || titles.some((title) => NOT_LAUNCHED.test(title))) {
    throw siteIsClosed(address, 'it shows visitors a "coming soon" page');
  }
  if (response.status === 404) return { isHeadless: true, isNoindex: false, look: "" };
  ensureOk(response);

  const isNoindex = refusal !== undefined || NOINDEX.test(response.headers.get("x-robots-tag") ?? "");
  const look = JSON.stringify([final.pathname, titles, BODY.first(document)?.attribs.class, asksPassword, isNoindex]);
  return { isHeadless: false, isNoindex, look };
}
