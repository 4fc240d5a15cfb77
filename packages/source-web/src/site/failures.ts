import { FetchError } from "@blogmcp/core/fetching";

/** This many failures with no answer between them mean that the site is down, so the rest is not tried. */
const MAX_IN_A_ROW = 30;

export const statusOf = (error: unknown): number => (error instanceof FetchError && error.status) || 500;

/** Whether the failure says nothing of the page itself, which may well be back soon. */
export const isOutage = (error: unknown): boolean => statusOf(error) >= 500 || [408, 429].includes(statusOf(error));

/** Why a page that failed with `error` is left out. */
export function reasonForFailure(error: unknown): { reason: string; unreadable?: true } {
  const status = statusOf(error);
  if (status < 400) return { reason: "a redirect" };
  if (status === 404 || status === 410) return { reason: "not found" };
  if (status === 401 || status === 402 || status === 403) return { reason: "access is refused" };
  return { reason: status === 413 ? "over the size limit" : (error as Error).message, unreadable: true };
}

/** Returns a function that gives each page's result or its error, and throws once the whole site seems to be down. */
export function createAttempts(): <T>(page: Promise<T>) => Promise<T | Error> {
  let inARow = 0;
  return async (page) => {
    const result = await page.catch((error: Error) => error);
    inARow = result instanceof FetchError && isOutage(result) ? inARow + 1 : 0;
    if (inARow >= MAX_IN_A_ROW) throw result;
    return result;
  };
}

/** Most pages failing is an outage, a firewall or a half-built site. The load fails, so that a good catalogue stays. */
export function ensureMostAnswered(failures: Error[], pages: number): void {
  const outage = failures.find(isOutage);
  if (failures.length > pages / 2 && (outage || failures.length > 1)) throw outage ?? failures[0];
}
