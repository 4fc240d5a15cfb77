import type { Visit } from "../http/plugin.js";
import { credentials, findKey } from "../limits/keys.js";

const ATTEMPTS = { tier: "admin", burst: 100, perSecond: 20 / 60 };

/** Gives the refusal, unless the request carries an admin key: as a Bearer token, or as a browser's password. */
export async function refuseStranger(visit: Visit, keys: string[]): Promise<Response | undefined> {
  const given = credentials(visit.request, "bearer") ?? passwordOf(credentials(visit.request, "basic"));
  if (given !== undefined) {
    // Charged before the key is looked at, so that past the limit a right guess looks like a wrong one.
    const limited = await visit.limit({ ...ATTEMPTS, key: visit.caller.address ?? "unknown" });
    if (limited) return limited;
    if (findKey(keys, given)) return undefined;
  }
  return new Response("Sign in with any user name, and the admin key as the password.\n", {
    status: 401,
    headers: { "www-authenticate": 'Basic realm="Usage"', "content-type": "text/plain; charset=utf-8" },
  });
}

function passwordOf(basic: string | undefined): string | undefined {
  try {
    return basic && atob(basic).replace(/^[^:]*:/, "");
  } catch {
    return "";
  }
}
