import { oneLine } from "../base/text.js";

/** Why a store failed, short enough to go inside a sentence. */
export function reasonOf(error: unknown): string {
  return oneLine(error instanceof Error ? error.message || error.name : String(error), 160);
}
