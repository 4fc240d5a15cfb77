import { ReaderError } from "../../base/errors.js";
import { describeFailure } from "./tool-calls.js";

const TIMEOUT_MS = 15_000;

/** Gives the results as HTML. */
export type Search = (query: string, signal: AbortSignal) => Promise<string>;

/** Takes the results from the page that the server would give a browser with no script. */
export const searchLive: Search = async (query, signal) => {
  const response = await fetch(`?${new URLSearchParams({ q: query })}`, { headers: { accept: "text/html" }, signal });
  const text = await response.text();
  // The page's style is left out, since the policy would complain of a notice's.
  const page = new DOMParser().parseFromString(text.replace(/<style>.*?<\/style>/s, ""), "text/html");
  const [results, notice] = [page.getElementById("results"), page.getElementById("notice")];
  if (!results) throw notice ? new ReaderError(notice.textContent) : new Error();
  return results.innerHTML;
};

/** Runs the form's searches in place, and keeps the query in the address so that reload and Back work. */
export function startSearchBox(search: Search, announce: (text: string) => void): void {
  const form = document.querySelector("form") as HTMLFormElement;
  const input = form.querySelector("input") as HTMLInputElement;
  const results = document.getElementById("results") as HTMLElement;
  const inAddress = (): string => new URLSearchParams(location.search).get("q")?.trim() ?? "";
  let shown = results.hasChildNodes() ? inAddress() : "";
  let running = new AbortController();

  function say(text: string): void {
    results.replaceChildren(Object.assign(document.createElement("p"), { className: "summary", textContent: text }));
    announce(text);
  }

  async function show(query: string): Promise<void> {
    running.abort();
    const own = new AbortController();
    running = own;
    shown = query;
    input.value = query;
    results.ariaBusy = String(query !== "");
    if (!query) return results.replaceChildren();
    say("Searching…");
    const timeout = new Promise<never>((_, reject) =>
      setTimeout(reject, TIMEOUT_MS, new ReaderError("The search took too long. Try again.")),
    );
    try {
      const markup = await Promise.race([search(query, own.signal), timeout]);
      if (own !== running) return;
      results.innerHTML = markup;
      announce(results.firstElementChild?.textContent ?? "");
    } catch (error) {
      if (own !== running) return;
      say(describeFailure(error));
    }
    own.abort();
    results.ariaBusy = "false";
  }

  function followAddress(): void {
    if (inAddress() !== shown) show(inAddress());
  }

  form.hidden = false;
  form.onsubmit = (event) => {
    event.preventDefault();
    const query = input.value.trim();
    if (query !== inAddress()) history.pushState(null, "", `?${new URLSearchParams({ q: query })}#try`);
    show(query);
  };
  addEventListener("popstate", followAddress);
  followAddress();
}
