import type { AnyNode } from "acorn";
import { folderOf, join } from "../files/paths.js";
import type { Context } from "../profile.js";
import { JSX, removeComments } from "./comments.js";
import { dedent } from "./indents.js";
import { componentOf, htmlTag, type Props } from "./mdx-tags.js";
import { createCodeReader, Markup, staticValue } from "./mdx-values.js";
import { createBudget, readPartial } from "./partials.js";
import { type Seek, scan } from "./scanner.js";
import { widgetOutput } from "./widgets.js";

const SYNTAX =
  /(?<module>^(?:import|export)[ {*])|(?<comment><!--)|<(?<slash>\/?)(?<tag>[A-Za-z][\w.-]{0,99}(?=[\s/>])|(?=>))|\\[{<]|\{/m;
const MODULE =
  /import\s*(?:["'{*]|type\s|[\w$]+\s*(?:,|from\s*["']))|export\s*(?:[{*]|(?:const|let|var|function|async|class|default|type|interface)\b)/y;
/** A blank line ends a statement, unless what follows is plainly more of it. */
const STATEMENT_END = String.raw`\n[ \t]*\n(?![\s}\])])`;
const PROP =
  /\s*(?:(\/?>)|\{\s*\.\.\.[\w$.]+\s*\}|([A-Za-z_:@$][\w:.$-]*)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(?=(\{))|([^\s"'<>`]+?(?=\s|\/?>))))?)/y;
/** Braces that hold code, as opposed to a heading's id or prose. */
const COMPUTES = /^\{[^{}\n]{0,200}(?:&&|=>|\?\s*[(<"'])|^\{\s*(?:<|\/[*/]|(?:props|front[Mm]atter)\.)/;
const AFTER_TEX = /(?:\\[a-zA-Z]+(?:\[[^\]]*\])?|\S[\^_])$/;
const MAX_DEPTH = 8;

interface File {
  path: string;
  /** The values of its constants and props. */
  names: Map<string, unknown>;
  /** The path of each markdown file that it imports, by the component's name. */
  partials: Map<string, string>;
}

/** Where the braces that open at `start` end, for code that does not parse. */
function endOfBraces(text: string, start: number): number {
  const brace = /[{}]/g;
  brace.lastIndex = start;
  for (let depth = 0, found = brace.exec(text); found; found = brace.exec(text)) {
    depth += found[0] === "{" ? 1 : -1;
    if (depth === 0) return brace.lastIndex;
  }
  return text.length;
}

function declare(statement: AnyNode, source: string, { path, names, partials }: File): void {
  if (statement.type === "ImportDeclaration") {
    const from = `${statement.source.value}`;
    const name = statement.specifiers[0]?.local.name;
    if (!name || !/\.mdx?$/.test(from)) return;
    partials.set(
      name,
      from.startsWith(".") ? join(folderOf(path), from) : from.replace(/^@site\//, "").replace(/^[@~]\//, "src/"),
    );
  } else if (statement.type === "ExportNamedDeclaration" && statement.declaration?.type === "VariableDeclaration") {
    for (const { id, init } of statement.declaration.declarations) {
      if (id.type === "Identifier") names.set(id.name, staticValue(init, source, names));
    }
  }
}

/**
 * Lowers MDX: imports, exports and comments go, components become markdown, and imported markdown is put in place.
 * Each expression is parsed as JavaScript. What does not parse stays text, since Docusaurus reads `.md` as MDX too.
 */
export function lowerMdx(body: string, context: Context): string {
  const spend = createBudget();
  const { fields } = context.page;

  function lowerFile(source: string, path: string, props: Props, depth: number): string {
    const text = removeComments(source.replace(/^```mdx-code-block\n([^`]*)^```$/gm, "$1"), JSX);
    const own = { frontMatter: fields, frontmatter: fields };
    const names = new Map(Object.entries(depth === 0 ? { ...own, props: own } : { props: Object.fromEntries(props) }));
    return dedent(lower(text, { path, names, partials: new Map() }, depth));
  }

  function lower(text: string, file: File, depth: number): string {
    const output = widgetOutput(context, { showsComments: true });
    const code = createCodeReader(text);
    let closed: Set<string | undefined> | undefined;
    let texEnd = -1;

    /** A value as markdown. */
    function show(value: unknown): string {
      spend(0);
      if (Array.isArray(value)) return value.map(show).join("");
      if (value instanceof Markup) {
        spend(value.source.length);
        return depth < MAX_DEPTH ? lower(value.source.replace(/\s*\n\s*/g, " "), file, depth + 1).trim() : "";
      }
      const shown = typeof value === "string" || typeof value === "number" ? `${value}` : "";
      spend(shown.length);
      return shown;
    }

    function readModule(start: number, seek: Seek): number | undefined {
      MODULE.lastIndex = start;
      if (!MODULE.test(text)) return undefined;
      const endAfter = (from: number): number => seek(STATEMENT_END, from)?.start ?? text.length;
      // A blank line may lie within a template string, and prose may follow without one.
      const ends = [endAfter(start)];
      while (ends.length < 20 && ends.at(-1) !== text.length) ends.push(endAfter((ends.at(-1) ?? 0) + 1));
      for (const end of [...ends, seek("$", start)?.start ?? text.length]) {
        const source = text.slice(start, end);
        const statements = code.statements(source);
        if (!statements) continue;
        for (const statement of statements) declare(statement, source, file);
        return end;
      }
      return ends[0];
    }

    function readExpression(start: number): number | undefined {
      const parsed = code.braces(start);
      const value = parsed?.node ? staticValue(parsed.node, parsed.source, file.names) : parsed && "";
      if (parsed && value !== undefined) {
        const shown = show(value);
        output.write(typeof value === "string" && !output.verbatim() ? shown.replaceAll("<", "&lt;") : shown);
        return parsed.end;
      }
      const isCode = COMPUTES.test(text.slice(start, start + 250)) || (parsed && file.path.endsWith(".mdx"));
      if (!isCode || output.verbatim()) return undefined;
      context.needsBuild("an expression in braces");
      return parsed?.end ?? endOfBraces(text, start);
    }

    function readProps(from: number): { props: Props; end: number; isEmpty: boolean } | undefined {
      const props: Props = new Map();
      for (let at = from, count = 0; count < 100; count++) {
        PROP.lastIndex = at;
        const [whole, ending, key, double, single, brace, bare] = PROP.exec(text) ?? [];
        if (!whole) return undefined;
        at += whole.length;
        if (ending) return { props, end: at, isEmpty: ending === "/>" };
        const parsed = brace ? code.braces(at) : undefined;
        if (brace) at = parsed?.end ?? endOfBraces(text, at);
        if (key)
          props.set(
            key,
            brace ? parsed && staticValue(parsed.node, parsed.source, file.names) : (double ?? single ?? bare ?? true),
          );
        if (at === text.length) return { props, end: at, isEmpty: true };
      }
      return undefined;
    }

    function readTag(name: string, isClosing: boolean, start: number, from: number): number | undefined {
      const tag = readProps(from);
      if (!tag) return undefined;
      const { props, end, isEmpty } = tag;
      const verbatim = output.verbatim();
      if (/^[a-z][^.]*$/.test(name) && name !== "pre") {
        const language = /language-(\S+)/.exec(`${props.get("className")}`)?.[1];
        if (name === "code" && verbatim) {
          if (language) verbatim.named.set("lang", language);
          return end;
        }
        const written = text.slice(start, end);
        output.write(/[{]|className/.test(written) ? htmlTag(name, props, isEmpty, show) : written);
        // MDX reads markdown right after a tag, where CommonMark needs a blank line first.
        const isAlone = /(?:^|\n)[ \t]*$/.test(text.slice(Math.max(0, start - 40), start));
        if (isAlone && /^[ \t]*\n[ \t]*[^\s<]/.test(text.slice(end, end + 80))) output.write("\n");
        return end;
      }
      if (isClosing) {
        output.close(name);
        return end;
      }
      const path = file.partials.get(name);
      const partial = path !== undefined && depth < MAX_DEPTH ? readPartial(path, context) : undefined;
      const widget = componentOf(name, props, show, context);
      if (path !== undefined && partial !== undefined) {
        spend(partial.length);
        const margin = /\n[ \t]*$/.exec(text.slice(Math.max(0, start - 40), start))?.[0] ?? "\n";
        if (!output.isPrivate(widget))
          output.write(
            lowerFile(partial, path, props, depth + 1)
              .trim()
              .replaceAll("\n", margin),
          );
        return end;
      }
      closed ??= new Set(Array.from(text.matchAll(/<\/([\w.-]*)\s*>/g), (found) => found[1]));
      if (isEmpty) output.single(widget);
      else if (closed.has(name) || output.isPrivate(widget)) output.openPair(widget);
      // One that is never closed is prose, such as `Vec<String>`.
      else return undefined;
      return end;
    }

    return scan(text, SYNTAX, output, ({ 0: opening, index, groups = {} }, seek, literal) => {
      const { module, comment, slash, tag } = groups;
      if (comment) return seek("-->", index + 2)?.end;
      if (module) return readModule(index, seek);
      if (tag !== undefined) return readTag(tag, slash === "/", index, index + opening.length);
      if (opening !== "{" || literal === "math" || index < texEnd) return undefined;
      if (index > texEnd && !AFTER_TEX.test(text.slice(Math.max(0, index - 40), index))) return readExpression(index);
      texEnd = endOfBraces(text.slice(0, index + 500), index);
      return undefined;
    });
  }

  return lowerFile(body, context.path, new Map(), 0);
}
