import { statusOf } from "../base/errors.js";

/** How long the last good list stands in for a source that fails. */
export const LAST_GOOD_MS = 3_600_000;

/** Whether a source's failure means that its last good list may hold what is no longer published. */
export function isWithdrawal(error: unknown): boolean {
  return [401, 403, 404, 422].includes(statusOf(error));
}
