import { type Html, html } from "../../base/html.js";

export interface Recording {
  /** A static page cannot know. */
  countsUsage?: boolean;
  countsWords: boolean;
}

/** What the server keeps of a reader's calls. */
export function renderRecorded(recording: Recording): Html {
  return html`<p>${counts(recording)}</p>
<p>The server sees only your assistant’s searches and reads, never the conversation. A rate limiter may hold the caller’s network address for a short while.</p>`;
}

function counts({ countsUsage, countsWords }: Recording): string {
  if (countsUsage === false) return "The server keeps no record of what you search for or read.";
  const calls = `The server ${countsUsage ? "keeps" : "may keep"} daily counts of which tools and posts were used, and by which kind of assistant.`;
  if (countsUsage && !countsWords) return `${calls} They hold no search terms and nothing that identifies you.`;
  return (
    `${calls} It ${countsUsage ? "also counts" : "may also count"} single words that were searched for and that the blog lacks, ` +
    "and shows the owner those that came up on three days or more. It keeps no phrase or question, and nothing about who asked."
  );
}
