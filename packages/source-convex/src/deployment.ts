import { createSiteFetch, ensureOk, FetchError } from "@blogmcp/core/fetching";
import { ConvexHttpClient } from "convex/browser";
import * as z from "zod";

export type Args = Record<string, unknown>;

/** The part of a Convex action's `ctx` that runs a query. */
export interface ActionContext {
  runQuery(query: never, args: never): Promise<unknown>;
}

export interface Deployment {
  query<T>(name: string, args: Args, reply: z.ZodType<T>): Promise<T>;
  /** Every row of a query that takes `paginationOpts`. */
  paginate<T>(name: string, args: Args, row: z.ZodType<T>): Promise<T[]>;
}

/** The deployment was reached, and said that the query is missing or threw. */
export class QueryFailed extends Error {}

const ADDRESS_ADVICE = "use the deployment's URL, such as https://NAME.convex.cloud";
/** How some backends send a failed query. The client reads the error out of it. */
const QUERY_FAILED_STATUS = 560;
const PAGE_SIZE = 200;

function parseAddress(address: string): string {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new Error(`The Convex URL is missing or is not an address; ${ADDRESS_ADVICE}.`);
  }
  if (url.hostname.endsWith(".convex.site") || url.hostname === "dashboard.convex.dev") {
    throw new Error(`${url.hostname} does not answer queries; ${ADDRESS_ADVICE}.`);
  }
  return url.origin + url.pathname.replace(/\/+$/, "");
}

function queryFailed(name: string, error: unknown): QueryFailed {
  const detail = (error instanceof Error ? error.message : "").replace(/\s+/g, " ").trim().slice(0, 200);
  return new QueryFailed(`The Convex query ${name} failed (${detail}); check that it is deployed, and Convex's logs.`);
}

function explain(error: unknown, name: string, address: string): Error {
  if (error instanceof FetchError) return error;
  const isInvalid = error instanceof Error && error.message.startsWith("Invalid response");
  if (error instanceof SyntaxError || error instanceof TypeError || isInvalid) {
    return new Error(`${address} does not answer as Convex does; ${ADDRESS_ADVICE}.`);
  }
  return queryFailed(name, error);
}

/** Convex takes a query's name where its types want a generated reference, hence each `as never`. */
type Run = (name: string, args: Args) => Promise<unknown>;

/** The deployment that the action runs in. */
export function fromWithin(context: ActionContext): Deployment {
  return deploymentOf((name, args) =>
    context.runQuery(name as never, args as never).catch((error) => {
      throw queryFailed(name, error);
    }),
  );
}

export function connect(deploymentUrl: string, timeoutMs = 10_000): Deployment {
  const address = parseAddress(deploymentUrl);
  // A reader is waiting, so there is one retry. The free plan runs 16 queries at once, the site's own included.
  const send = createSiteFetch(address, { timeoutMs, retries: 1, retryPosts: true, concurrency: 8 });
  const client = new ConvexHttpClient(address, {
    logger: false,
    async fetch(input, init) {
      const response = await send(input, init);
      return response.status === QUERY_FAILED_STATUS ? response : ensureOk(response, { 404: ADDRESS_ADVICE });
    },
  });

  return deploymentOf((name, args) =>
    client.query(name as never, args as never).catch((error) => {
      throw explain(error, name, address);
    }),
  );
}

function deploymentOf(run: Run): Deployment {
  async function query<T>(name: string, args: Args, reply: z.ZodType<T>): Promise<T> {
    const parsed = reply.safeParse(await run(name, args));
    if (parsed.success) return parsed.data;
    const [{ path, message }] = parsed.error.issues as [z.core.$ZodIssue];
    const where = ["reply", ...path].join(".");
    throw new Error(`The Convex query ${name} has an unexpected ${where} (${message}); describe it in collections.`);
  }

  async function paginate<T>(name: string, args: Args, row: z.ZodType<T>): Promise<T[]> {
    const pageSchema = z.object({ page: z.array(row), isDone: z.boolean(), continueCursor: z.string().nullable() });
    const pages: T[][] = [];
    const cursors = new Set<string | null>();
    for (let cursor: string | null = null; !cursors.has(cursor);) {
      cursors.add(cursor);
      const paginationOpts: Args = { numItems: PAGE_SIZE, cursor };
      const { page, isDone, continueCursor } = await query(name, { ...args, paginationOpts }, pageSchema);
      pages.push(page);
      if (isDone) return pages.flat();
      cursor = continueCursor;
    }
    throw new Error(`The Convex query ${name} repeats a page; pass its paginationOpts on to .paginate().`);
  }

  return { query, paginate };
}
