/** A shortcode, template tag, JSX component or directive: the same few things, in each generator's syntax. */
export interface Widget {
  /** In lower case. */
  name: string;
  named: Map<string, string>;
  positional: string[];
  /** The rows of the lists and objects among a component's props. */
  items?: Widget[];
}

const ARGUMENT = /(?:([\w-]{1,50}) ?= ?)?(?:"((?:[^"\\]|\\.)*)"|'([^']*)'|`([^`]*)`|([^\s,]+))/g;

/** `resolve` gives the value of an argument that has no quotes, for languages in which it may be a variable. */
export function parseWidget(name: string, args = "", resolve = (word: string): string => word): Widget {
  const widget: Widget = { name: name.toLowerCase(), named: new Map(), positional: [] };
  for (const [, key, double, single, raw, bare = ""] of args.slice(0, 20_000).matchAll(ARGUMENT)) {
    const value = double?.replaceAll('\\"', '"') ?? single ?? raw ?? resolve(bare);
    if (key) widget.named.set(key.toLowerCase(), value);
    else widget.positional.push(value);
  }
  return widget;
}

/** The first of these arguments that is given. */
export const argument = ({ named }: Widget, ...keys: string[]): string | undefined =>
  keys.map((key) => named.get(key)).find(Boolean);
