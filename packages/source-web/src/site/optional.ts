import { ensureOk } from "@blogmcp/core/fetching";
import { readText } from "../text.js";
import { statusOf } from "./failures.js";

/** A file, or `undefined` if the site has none. Object stores answer 403 for a missing file. */
export async function optionalFile(pending: Promise<Response>): Promise<Response | undefined> {
  try {
    return ensureOk(await pending);
  } catch (error) {
    if (statusOf(error) < 400 || [400, 401, 403, 404, 410].includes(statusOf(error))) return undefined;
    throw error;
  }
}

export async function optionalText(pending: Promise<Response>): Promise<string | undefined> {
  const response = await optionalFile(pending);
  return response && readText(response);
}
