import type { Owner } from "../base/errors.js";
import { type Address, inRange, isLocal, parseAddress, parseRange } from "./addresses.js";
import type { HostContext } from "./host.js";
import { itemsOf, type List } from "./list.js";

const FORWARDING_HEADERS = ["x-forwarded-for", "x-forwarded-proto", "forwarded", "x-real-ip", "cf-connecting-ip"];

// No hint names an address, since hints go to logs.
const NO_ADDRESS = "The host gives no caller's address. Pass it as blog.fetch(request, { ip }).";
const UNNAMED_PROXY = "Requests come through a proxy that is not trusted. Name it with `trustProxy` (--trust-proxy).";
const SILENT_PROXY = "A trusted proxy sent no address in X-Forwarded-For. Make it set that header.";

export type FindAddress = (request: Request, host: HostContext) => Address | undefined;

/** Finds the caller's address: the peer's, or the last before the trusted proxies. */
export function addressFinder(trustProxy: List | undefined, owner: Owner): FindAddress {
  const proxies = itemsOf(trustProxy).map((text) => {
    const range = parseRange(text);
    if (range) return range;
    throw new Error(`\`trustProxy\` (--trust-proxy) takes addresses or ranges such as 10.0.0.0/8, not "${text}".`);
  });
  const isTrusted = (address: Address): boolean => proxies.some((range) => inRange(address, range));

  function unknown(hint: string): undefined {
    owner.warn(`${hint} Until then, such callers share one rate limit.`);
  }

  return ({ headers }, { ip, fromPlatform }) => {
    let address = parseAddress(ip ?? "");
    if (!address) return unknown(NO_ADDRESS);
    if (!isTrusted(address)) {
      const isProxy = !fromPlatform && FORWARDING_HEADERS.some((name) => headers.has(name)) && isLocal(address);
      return isProxy ? unknown(UNNAMED_PROXY) : address;
    }
    // Each proxy appends its peer. All that lies left of the first stranger is that stranger's own claim.
    const hops = (headers.get("x-forwarded-for") ?? "").split(",");
    do {
      address = parseAddress(hops.pop() ?? "");
      if (!address) return unknown(SILENT_PROXY);
    } while (hops.length > 0 && isTrusted(address));
    return hops.length > 0 && isLocal(address) ? unknown(UNNAMED_PROXY) : address;
  };
}
