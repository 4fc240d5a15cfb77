import { createSiteFetch, ensureOk, FetchError } from "@blogmcp/core/fetching";
import {
  Client,
  collectAllDataSourceRows,
  extractNotionId,
  isFullDatabase,
  isFullPage,
  type PageObjectResponse,
} from "@notionhq/client";

export interface ApiOptions {
  /** The secret of an integration that may read the database. */
  token: string | undefined;
  /** Default: 175, just under the limit of Notion's smaller plans. */
  requestsPerMinute?: number;
  /** How long one call may take. Default: 20,000. */
  timeoutMs?: number;
  /** Default: `https://api.notion.com`. */
  apiUrl?: string;
}

interface PageMarkdown {
  markdown: string;
  truncated: boolean;
}

export interface Api {
  /** Every row, published or not, oldest first. */
  rows(): Promise<PageObjectResponse[]>;
  /** One row as it is now, or `undefined` if it is gone. */
  row(id: string): Promise<PageObjectResponse | undefined>;
  /** A page in Notion's own markdown, or `undefined` if it is gone. */
  body(id: string): Promise<PageMarkdown | undefined>;
}

const API_URL = "https://api.notion.com";
const API_VERSION = "2026-03-11";
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const ADVICE = {
  400: "give the link of the database itself, not of a page or a linked view that shows it",
  401: "Notion does not accept the token; copy the integration's secret again",
  403: 'give the integration the "Read content" capability',
  404: "check the link, and add the integration under Connections in the database's ••• menu",
};

const unlessMissing = (error: unknown): undefined => {
  if (!(error instanceof FetchError && error.status === 404)) throw error;
};

function createClient({ token, requestsPerMinute = 175, timeoutMs, apiUrl = API_URL }: ApiOptions): Client {
  if (!token?.trim()) throw new Error("Notion needs a token; set NOTION_TOKEN to your integration's secret.");
  const send = createSiteFetch(apiUrl, { timeoutMs, requestsPerSecond: requestsPerMinute / 60, retryPosts: true });
  return new Client({
    auth: token.trim(),
    baseUrl: apiUrl,
    notionVersion: API_VERSION,
    // `send` retries and times each try. The client's clock would also count the wait for a turn.
    retry: false,
    timeoutMs: LONGEST_TIMER_MS,
    async fetch(url, init) {
      const response = ensureOk(await send(url, init), ADVICE);
      if (response.headers.get("content-type")?.includes("json")) return response;
      throw new FetchError(`${apiUrl} did not answer with JSON; check for a proxy or firewall in the way.`);
    },
  });
}

/** Rows belong to a data source, of which a database usually has one. `id` may name either. */
async function findDataSource(client: Client, id: string): Promise<string> {
  const database = await client.databases.retrieve({ database_id: id }).catch(unlessMissing);
  if (!database) return (await client.dataSources.retrieve({ data_source_id: id })).id;
  const sources = isFullDatabase(database) ? (database.data_sources ?? []) : [];
  if (sources.length > 1) {
    const choices = sources.map((source) => `${source.id} for ${JSON.stringify(source.name)}`).join(" or ");
    throw new Error(`The Notion database has several data sources; in place of its link, give ${choices}.`);
  }
  if (!sources[0]) throw new Error(`The Notion database has no data source to read; ${ADVICE[400]}.`);
  return sources[0].id;
}

export function connect(databaseLinkOrId: string, options: ApiOptions): Api {
  const id = extractNotionId(databaseLinkOrId);
  if (!id) throw new Error('That is not a Notion link or id; open the database as a full page and use "Copy link".');
  const client = createClient(options);
  let dataSourceId: string | undefined;

  return {
    async rows() {
      dataSourceId ??= await findDataSource(client, id);
      const rows = await collectAllDataSourceRows(client, { data_source_id: dataSourceId, page_size: 100 });
      return rows.filter(isFullPage);
    },
    async row(pageId) {
      const row = await client.pages.retrieve({ page_id: pageId }).catch(unlessMissing);
      return row && isFullPage(row) ? row : undefined;
    },
    // `pages.retrieveMarkdown` cannot ask for v2 before 5.29, and v1 is deprecated and has no bookmark addresses.
    body: (pageId) =>
      client
        .request<PageMarkdown>({
          method: "get",
          path: `pages/${pageId}/markdown`,
          query: { markdown_version: "v2" },
        })
        .catch(unlessMissing),
  };
}
