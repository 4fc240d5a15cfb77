import { addDays, dayOf, isDay } from "./days.js";

const MAX_DAYS = 366;
const DEFAULT_DAYS = 30;

/** What the owner asked to see. All of it is in the page's address. */
export interface View {
  days: number;
  /** The last day. */
  to: string;
  /** Only this client's calls. */
  client?: string;
  /** Long lists are not cut short. */
  all: boolean;
}

/** The view, or a sentence that says what is wrong with the address. */
export function readView(query: URLSearchParams): View | string {
  const days = Number(query.get("days") ?? DEFAULT_DAYS);
  if (!Number.isInteger(days) || days < 1 || days > MAX_DAYS) {
    return `days must be a whole number from 1 to ${MAX_DAYS}. For earlier days, add to=YYYY-MM-DD.`;
  }
  const to = query.get("to") ?? dayOf(Date.now());
  if (!isDay(to)) return "to must be a day, written as YYYY-MM-DD.";
  return { days, to, client: query.get("client") || undefined, all: query.has("all") };
}

export function firstDay({ days, to }: View): string {
  return addDays(to, 1 - days);
}

/** The relative address of a view. One that reaches today names no day, so that a bookmark of it moves on. */
export function linkTo({ days, to, client, all }: View): string {
  const query = new URLSearchParams({ days: String(days) });
  if (to < dayOf(Date.now())) query.set("to", to);
  if (client) query.set("client", client);
  if (all) query.set("all", "1");
  return `?${query}`;
}
