import type { Liquid, TagToken, Context as Variables } from "liquidjs";
import type { Fields } from "../files/fields.js";

type Filters = Record<string, (value: unknown) => string>;

let library: typeof import("liquidjs") | undefined;
let engine: Liquid | undefined;

/** The functions that the `call` tags of the post being run stand for. */
const CALLS = "blogmcp calls";
type Call = (variables: Variables) => string;

/** Apart from the rest, since most sites never need it. It reads no files, and its memory is capped. */
export async function loadLiquid(): Promise<void> {
  library ??= await import("liquidjs");
  if (engine) return;
  engine = new library.Liquid({
    templates: {},
    strictFilters: true,
    lenientIf: true,
    timezoneOffset: 0,
    parseLimit: 200_000,
    memoryLimit: 5_000_000,
  });
  engine.registerTag("call", {
    render(this: { token: TagToken }, variables: Variables) {
      return variables.getRegister<Call[]>(CALLS)[Number(this.token.args)]?.(variables);
    },
  });
}

/** The result of `work`, or `undefined` if Liquid refuses it. */
function attempt<T>(filters: Filters, work: (liquid: Liquid) => T): T | undefined {
  if (!engine) throw new Error("A profile that uses Liquid must set load: loadLiquid.");
  for (const [name, filter] of Object.entries(filters)) engine.registerFilter(name, filter);
  try {
    return work(engine);
  } catch {
    return undefined;
  }
}

/** Nunjucks writes `| f(x)` and `| lower` where Liquid has `| f: x` and `| downcase`. */
export const fromNunjucks = (source: string): string =>
  source
    .replace(/(\| ?\w+)\(([^()]*)\)/g, "$1: $2")
    .replace(/\| ?lower\b/g, "| downcase")
    .replace(/\| ?safe\b/g, "");

/** Runs the pieces of one post, which share their variables. What Liquid refuses gives `undefined`. */
export function createRenderer(scope: Fields, filters: Filters) {
  const variables = attempt(
    filters,
    (liquid) => library && new library.Context({ ...scope }, liquid.options, { sync: true }, { liquid }),
  ) as Variables;
  const calls: Call[] = [];
  variables.setRegister(CALLS, calls);
  return {
    variables,
    /** The inside of a tag that prints what `run` gives. */
    call: (run: Call): string => `call ${calls.push(run) - 1}`,
    evaluate: (expression: string, within: Variables): unknown =>
      expression.length > 2000
        ? undefined
        : attempt({}, (liquid) => liquid.evalValueSync(fromNunjucks(expression), within)),
    render: (source: () => string, within: Variables): string | undefined =>
      attempt({}, (liquid) => liquid.parseAndRenderSync(source(), within)),
  };
}

/** A date filter of the site's own, which nearly always hands its format to Luxon or Moment. */
const OWN_DATE_FILTER = /\| ?\w{0,20}date\w{0,20}: ?["']([^%"']*)["']/gi;
const DATE_TOKENS: Record<string, string> = { y: "%Y", Y: "%Y", M: "%m", L: "%m", d: "%d", D: "%d" };

/** A short template such as a permalink, or `undefined` if it needs something that is not known. */
export function renderTemplate(template: string, scope: Fields, filters: Filters): string | undefined {
  if (!/\{[{%]/.test(template)) return template;
  const source = fromNunjucks(template.slice(0, 2001)).replace(OWN_DATE_FILTER, (_, format: string) => {
    const tokens = format.replace(/y{4}|Y{4}|MM|LL|dd|DD/g, (token) => DATE_TOKENS[token.charAt(0)] ?? token);
    return /^(%[Ymd]|\W)+$/.test(tokens) ? `| date: "${tokens}"` : "| unknown";
  });
  const options = { strictVariables: !template.includes("{%"), memoryLimit: 20_000, renderLimit: 1000 };
  return attempt(filters, (liquid) => liquid.parseAndRenderSync(source, scope, options).trim());
}
