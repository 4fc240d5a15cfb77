import { confirm, isCancel, text } from "@clack/prompts";
import { faultIn } from "./address.js";

/** What init may ask the owner. */
export interface Questions {
  confirm(message: string): Promise<boolean>;
  /** Empty if the owner does not know it yet. */
  address(message: string): Promise<string>;
}

function unlessCancelled<T>(answer: T | symbol): T {
  if (isCancel(answer)) throw new Error("Cancelled.");
  return answer as T;
}

export const inTerminal: Questions = {
  confirm: async (message) => unlessCancelled<boolean>(await confirm({ message })),
  address: async (message) =>
    unlessCancelled<string>(await text({ message, validate: (value) => (value ? faultIn(value) : undefined) })) ?? "",
};

/** For --yes, and for a plan that is only printed. */
export const assumed: Questions = { confirm: async () => true, address: async () => "" };
