import type { Owner } from "../base/errors.js";
import { itemsOf, type List } from "./list.js";

const SAFE_LENGTH = 16;

/** `option` names the setting in messages, which never show a key. */
export function readKeys(list: List | undefined, option: string, owner: Owner): string[] {
  const keys = itemsOf(list);
  if (keys.some((key) => /[^!-~]/.test(key))) {
    throw new Error(`A key in ${option} has a space or a character outside ASCII. Put commas between keys.`);
  }
  if (keys.some((key) => key.length < SAFE_LENGTH)) {
    owner.warn(`A key in ${option} is short enough to guess. Make one with: openssl rand -hex 24`);
  }
  return keys;
}

/** What follows `scheme` in the Authorization header. */
export function credentials(request: Request, scheme: "bearer" | "basic"): string | undefined {
  const [, given, value = ""] = /^(\S+)\s*(.*)$/.exec(request.headers.get("authorization") ?? "") ?? [];
  return given?.toLowerCase() === scheme ? value : undefined;
}

/** The position of `given` among `keys`, counting from 1, or 0. The time it takes does not depend on how near a guess is. */
export function findKey(keys: string[], given: string): number {
  let found = 0;
  keys.forEach((key, index) => {
    let difference = key.length ^ given.length;
    for (let i = 0; i < given.length; i++) difference |= given.charCodeAt(i) ^ key.charCodeAt(i % key.length);
    if (difference === 0) found = index + 1;
  });
  return found;
}
