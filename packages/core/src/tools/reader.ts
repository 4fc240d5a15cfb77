import type { Site } from "../catalogue/item.js";
import type { Library } from "../library/library.js";
import { type ListEnd, type ListRequest, listItems } from "../render/lists.js";
import { type ReadRequest, readReply } from "../render/read-reply.js";
import { type SearchReply, searchReply } from "../render/search-reply.js";
import type { Summary } from "../render/summary.js";
import type { SearchRequest } from "../search/search.js";

/** What a call did, for the usage counters. */
export interface CallDetails {
  /** The slug of the published entry that was returned. */
  subject?: string;
  /** It was a search with no hits. */
  foundNothing?: boolean;
  /** The words of a search that the blog lacks. */
  unmatched?: string[];
}

/** What tools and plugins can do with the blog. It reaches only what is published. */
export interface BlogReader {
  site(): Promise<Site>;
  /** What `search_content` gives. */
  search(request: SearchRequest): Promise<SearchReply>;
  /** What `get_post` gives: markdown of at most 32 KiB, which ends in a cursor if there is more. */
  read(request: ReadRequest): Promise<string>;
  /** What `list_posts` gives. */
  listPosts(request?: ListRequest): Promise<ListEnd & { posts: Summary[] }>;
  /** Runs `work` on the index itself, whose shape may change in any release. */
  withIndex: Library["withIndex"];
  /** Adds to what is counted of this call. `search` and `read` do so themselves. */
  record(details: CallDetails): void;
}

/** `details` collects what the reader is used for. */
export function createBlogReader({ withIndex }: Library, details: CallDetails = {}): BlogReader {
  return {
    site: () => withIndex(({ site }) => site),
    async search(request) {
      const reply = await withIndex((index) => searchReply(index, request));
      if (reply.results.length === 0) details.foundNothing = true;
      if (reply.unmatched) details.unmatched = reply.unmatched;
      return reply;
    },
    async read(request) {
      const { text, slug } = await withIndex((index) => readReply(index, request));
      details.subject = slug;
      return text;
    },
    async listPosts(request = {}) {
      const { page, ...end } = await withIndex((index) => listItems(index, "post", request));
      return { posts: page, ...end };
    },
    withIndex,
    record: (more) => void Object.assign(details, more),
  };
}
