import { asText, field } from "../files/fields.js";
import type { Context } from "../profile.js";
import { NOWHERE, urlOfReference } from "./links.js";
import { scan } from "./scanner.js";
import { type Print, templateFinder } from "./templates.js";
import { parseWidget } from "./widget.js";
import { widgetOutput } from "./widgets.js";

interface HugoSettings {
  /** Hugo itself runs shortcodes inside code, which is why it has a way to escape them. */
  inCodeToo: boolean;
  params?: unknown;
  /** The text of the site's or its theme's template for each shortcode, by its name in lower case. */
  templates?: Map<string, string>;
}

export function lowerHugoShortcodes(
  text: string,
  context: Context,
  { inCodeToo, params, templates }: HugoSettings,
): string {
  const setting = (source: unknown, key: string): string | undefined => asText(field(source, key))?.slice(0, 500);
  const print: Print = (expression, { named, positional }) => {
    const [, key, index] = /^\$?\.Get +(?:["`]([\w-]+)["`]|(\d))$/.exec(expression) ?? [];
    if (key ?? index) return (key ? named.get(key.toLowerCase()) : positional[Number(index)]) ?? "";
    const [, owner, path = ""] = /^\$?(?:\.Page)?(\.Site|site|\.Page)\.(BaseURL|Params\.\w+)$/.exec(expression) ?? [];
    if (path === "BaseURL") return `${context.base}/`;
    return owner && setting(owner === ".Page" ? context.page.fields : params, path.replace("Params.", ""));
  };
  const templateOf = templateFinder((name) => templates?.get(name), /\$?\.Inner(?:Deindent)?/, print);
  const output = widgetOutput(context, { templateOf });
  return scan(
    text,
    /\{\{([<%])(\/\*)?/,
    output,
    ({ 0: opening, 1: mark, 2: escaped, index }, seek) => {
      const closing = mark === "<" ? ">" : "%";
      const end = seek(`${escaped ? "\\*/" : ""}${closing}\\}\\}`, index + opening.length);
      if (!end) return undefined;
      const inside = text.slice(index + opening.length, end.start);
      const [, slash, name = "", args = ""] = /^\s*(?:(\/)\s*)?([^\s]*)(.*)$/s.exec(inside) ?? [];
      const widget = parseWidget(name.replace(/\/$/, ""), args.trimEnd().replace(/\/$/, ""));
      const [first = widget.named.get("path") ?? ""] = widget.positional;
      if (escaped) output.write(`{{${mark}${inside}${closing}}}`);
      else if (slash) output.close(name);
      else if (name === "ref" || name === "relref") output.write(urlOfReference(first, context) ?? NOWHERE);
      else if (name === "param") output.write(setting(context.page.fields, first) ?? setting(params, first) ?? "");
      else if (inside.trimEnd().endsWith("/")) output.single(widget);
      else output.open(widget);
      return end.end;
    },
    inCodeToo,
  );
}

const ZOLA_TAG = /\{([{%])(?:(\/\*)|-?\s{0,99}(?:(\w{1,99})\(|(end)\s{0,99}-?%\}))/;

export function lowerZolaShortcodes(text: string, context: Context): string {
  const templateOf = templateFinder(
    (name) =>
      context.readFile(`templates/shortcodes/${name}.md`) ?? context.readFile(`templates/shortcodes/${name}.html`),
    /\bbody\b/,
    (expression, { named }) => named.get(expression),
  );
  const output = widgetOutput(context, { templateOf });
  return scan(
    text,
    ZOLA_TAG,
    output,
    ({ 0: opening, 1: mark, 2: escaped, 3: name = "", 4: closes, index }, seek) => {
      const from = index + opening.length;
      if (closes) {
        output.close();
        return from;
      }
      const closing = mark === "{" ? "}" : "%";
      const end = seek(`${escaped ? "\\*/" : "\\)\\s{0,99}-?"}[${closing}]\\}`, from);
      if (!end) return undefined;
      const inside = text.slice(from, end.start);
      if (escaped) output.write(`{${mark}${inside}${closing}}`);
      // Without named arguments it is no shortcode, but text such as another template language's.
      else if (!/^\s*(\w+\s*=|$)/.test(inside.slice(0, 200))) return undefined;
      else if (mark === "{") output.single(parseWidget(name, inside));
      else output.openPair(parseWidget(name, inside));
      return end.end;
    },
    true,
  );
}
