/** The addresses that a prompt can name. */
export interface Subject {
  url: string;
  /** The post as markdown. */
  twin?: string;
  endpoint?: string;
}

export function askPrompt(subject: Subject): string {
  return `Read ${addresses(subject, "get_post")}\nSum the post up in a few lines, then take my questions about it.`;
}

export function studyPrompt(series: string, subject: Subject): string {
  return (
    `Be my tutor for the series "${series}", which includes ${addresses(subject, "list_series")}\n` +
    "Take one part at a time: explain it, give its URL, and check my understanding before going on."
  );
}

/** Each address ends its line, so that no punctuation is taken for a part of it. */
function addresses({ url, twin, endpoint }: Subject, tool: string): string {
  const lines = [
    url,
    twin && `The same as markdown: ${twin}`,
    endpoint && `Use ${tool} if you are connected to the blog's MCP server: ${endpoint}`,
  ];
  return lines.filter(Boolean).join("\n");
}

/** A twin lies at its post's path with `.md` added, below `base`. A post that a query or an anchor names has no such path. */
export function twinOf(post: URL, base: URL): string | undefined {
  const path = post.pathname.replace(/(\/index)?\.html?$|\/$/i, "");
  if (!path || post.search || post.hash) return undefined;
  return `${base.origin}${path.startsWith(base.pathname) ? "" : base.pathname.slice(0, -1)}${path}.md`;
}
