import type { Context as Variables } from "liquidjs";
import { asText, asTexts, type Fields } from "../files/fields.js";
import type { Context } from "../profile.js";
import { NUNJUCKS, removeComments } from "./comments.js";
import { createRenderer, fromNunjucks } from "./expressions.js";
import { endOfBlock, LITERAL_BRACE, settleRaw, tagPattern } from "./liquid-comments.js";
import { findInclude, INCLUDE, writeTag } from "./liquid-tags.js";
import { createBudget } from "./partials.js";
import { CODE, TEX } from "./render.js";
import { type Literal, plainOutput, replaceInProse, type Seek, scan } from "./scanner.js";
import { parseWidget, type Widget } from "./widget.js";
import { widgetOutput } from "./widgets.js";

const BLOCK = /^(?:if|unless|case|for|tablerow|capture|macro|set)$/;
const LOGIC =
  /^(?:(?:end)?(?:if|unless|case|for|tablerow|capture)|els(?:e|if)|when|assign|break|continue|cycle|(?:in|de)crement|echo)$/;
const FROM_NUNJUCKS: Record<string, string> = { elif: "elsif", elseif: "elsif", endset: "endcapture" };
/** What only the build has: the lists of pages, and what plugins add. */
const BUILD_ONLY =
  /\b(?:site\.(?:posts|pages|html_pages|related_posts|tags|categories|collections|documents|static_files|data|github|time)|collections|paginat(?:or|ion))\b/;
/** Older Jekyll sites put the base before a link tag, which here gives a whole URL by itself. */
const BASE_BEFORE_LINK = /(?:\{\{ ?site\.(?:base)?url ?\}\}){1,2}\/?(?=\{%-? ?(?:link|post_url) )/g;
/** Encloses the number of a generator's own tag, which is lowered once Liquid has run. */
const TAG_MARK = "\uFDD2";
const MAX_INCLUDE_DEPTH = 5;

interface Tag {
  /** Empty for `{{ … }}`. */
  name: string;
  args: string;
  source: string;
  end: number;
}

function readTag(text: string, start: number, seek: Seek): Tag | undefined {
  const isOutput = text[start + 1] === "{";
  const closing = seek(isOutput ? "\\}\\}" : "%\\}", start + 2);
  if (!closing || closing.end - start > 20_000) return undefined;
  const inside = text.slice(start + 2, closing.start).replace(/^-|-$/g, "");
  const [, written = "", args = inside] = isOutput ? [] : (/^\s*([\w-]+)(.*)$/s.exec(inside) ?? []);
  if (!isOutput && !written) return undefined;
  const name = written === "set" ? (args.includes("=") ? "assign" : "set") : (FROM_NUNJUCKS[written] ?? written);
  return { name, args: args.trim(), source: text.slice(start, closing.end), end: closing.end };
}

/**
 * Runs a post's Liquid with liquidjs, one outermost block at a time, so that a block that needs the build costs only
 * itself. `runsInCode` is for generators that run Liquid before they read the markdown.
 */
function runLiquid(body: string, context: Context, scope: Fields, runsInCode: boolean): string {
  if (!/\{[{%]/.test(body)) return body;
  const spend = createBudget();
  const widgets: Widget[] = [];
  const rooted = (path: unknown): string =>
    /^\w+:/.test(`${path}`) ? `${path}` : `${context.base}/${`${path}`.replace(/^\//, "")}`;
  const filters = { relative_url: rooted, absolute_url: rooted, url: rooted, markdownify: String };
  const liquid = createRenderer(scope, filters);
  let includeDepth = 0;

  function print({ args, source }: Tag, variables: Variables, literal: Literal): string {
    const isTex = literal === "math" && !/^(?:site|page)\./.test(args);
    const value = isTex || BUILD_ONLY.test(args) ? undefined : liquid.evaluate(args, variables);
    const isText = typeof value === "string" || typeof value === "boolean";
    const printed = isText ? `${value}` : Array.isArray(value) ? asTexts(value).join("") : asText(value);
    if (printed !== undefined && !(literal && printed === "")) return printed;
    if (literal) return source.replaceAll("{", LITERAL_BRACE);
    if (!/^(?:page|include)\./.test(args)) context.needsBuild(`{{ ${args.slice(0, 40)} }}`);
    return "";
  }

  function include(widget: Widget, variables: Variables): string | undefined {
    const partial = includeDepth < MAX_INCLUDE_DEPTH ? findInclude(widget, context) : undefined;
    if (partial === undefined) return undefined;
    spend(partial.length);
    const given = Object.fromEntries(widget.named);
    variables.push({ ...given, include: given });
    includeDepth++;
    try {
      return run(settleRaw(partial, true), variables).replace(/\n$/, "");
    } finally {
      includeDepth--;
      variables.pop();
    }
  }

  /** The output of anything but Liquid's own logic. */
  function runOwn(tag: Tag, variables: Variables, literal: Literal): string {
    if (!tag.name) {
      const text = print(tag, variables, literal);
      spend(Math.max(text.length - tag.source.length, 0) - 20);
      return text;
    }
    const isEnd = tag.name.startsWith("end");
    if (literal === "code" && !isEnd && !INCLUDE.test(tag.name) && !/^(?:link|post_url)$/.test(tag.name)) {
      return tag.source.replaceAll("{", LITERAL_BRACE);
    }
    const args = tag.args.replace(/\{\{([^{}]*)\}\}/g, (_, inner) => asText(liquid.evaluate(inner, variables)) ?? "");
    const resolve = (word: string): string => {
      const isVariable = /^[a-z_][\w.]*$/i.test(word) && (runsInCode || word.includes("."));
      const value = isVariable && !CODE.test(tag.name) ? liquid.evaluate(word, variables) : undefined;
      return typeof value === "string" ? value : word;
    };
    const widget = parseWidget(tag.name, INCLUDE.test(tag.name) ? args.replace(/([\s,]\w+): /g, "$1=") : args, resolve);
    const included = INCLUDE.test(tag.name) ? include(widget, variables) : undefined;
    if (included !== undefined) return included;
    if (literal === "code" && !/link|post_url/.test(tag.name)) return tag.source.replaceAll("{", LITERAL_BRACE);
    return `${TAG_MARK}${widgets.push(widget) - 1}${TAG_MARK}`;
  }

  /** Hands each tag to `handle`, with whether it stands in code, be that a fence or a tag such as `highlight`. */
  function eachTag(
    text: string,
    handle: (tag: Tag, start: number, seek: Seek, literal: Literal) => [string, number],
  ): string {
    const output = plainOutput();
    let verbatim: { start: number; literal: Literal } | undefined;
    return scan(
      text,
      /\{[{%]/,
      output,
      ({ index }, seek, place) => {
        const tag = readTag(text, index, seek);
        const literal =
          verbatim && index <= verbatim.start ? (index < verbatim.start ? verbatim.literal : undefined) : place;
        if (!tag || (literal === "code" && !runsInCode)) {
          output.write(LITERAL_BRACE);
          return index + 1;
        }
        if (!literal && (CODE.test(tag.name) || TEX.test(tag.name))) {
          const start = seek(tagPattern(`end${tag.name}`), tag.end)?.start ?? -1;
          verbatim = { start, literal: CODE.test(tag.name) ? "code" : "math" };
        }
        const [written, end] = handle(tag, index, seek, literal);
        output.write(written);
        return end;
      },
      true,
    );
  }

  /** A block as liquidjs can run it: with Nunjucks' spellings changed, and with calls back for all but the logic. */
  function translate(block: string): string {
    return eachTag(block, (tag, _start, seek, literal) => {
      const { name, args, source, end } = tag;
      const [open, close] = [source[2] === "-" ? "{%-" : "{%", source.at(-3) === "-" ? "-%}" : "%}"];
      if (!LOGIC.test(name) && name !== "set") {
        return [`${open} ${liquid.call((variables) => runOwn(tag, variables, literal))} ${close}`, end];
      }
      if (BUILD_ONLY.test(args)) {
        if (!BLOCK.test(name) && name !== "assign") throw new Error("This branch depends on the build.");
        context.needsBuild(`{% ${name} %}`);
        return ["", BLOCK.test(name) ? endOfBlock(block, name, end, seek) : end];
      }
      const after =
        name === "for" || name === "tablerow" ? `{% ${liquid.call(() => spend(block.length) ?? "")} %}` : "";
      const expression = fromNunjucks(args);
      const check = after && liquid.call((variables) => checkList(expression, variables));
      const logic = `${open} ${name === "set" ? "capture" : name} ${expression} ${after ? "%}" : close}`;
      return [after ? `{% ${check} %}${logic}${after.replace(/%\}$/, close)}` : logic, end];
    });
  }

  /** A loop over something that is not here runs over the site's data or collections. */
  function checkList(loop: string, variables: Variables): string {
    const list = /\sin\s+([a-z_][\w.-]*)/i.exec(loop)?.[1];
    if (list && !list.startsWith("page.") && liquid.evaluate(list, variables) === undefined)
      context.needsBuild("{% for %}");
    return "";
  }

  function run(text: string, variables: Variables): string {
    return eachTag(text, (tag, start, seek, literal) => {
      const isBlock = BLOCK.test(tag.name);
      if (!isBlock && !LOGIC.test(tag.name)) return [runOwn(tag, variables, literal), tag.end];
      const end = isBlock ? endOfBlock(text, tag.name, tag.end, seek) : tag.end;
      // An unfinished block in code is a sample.
      const isSample = literal && (isBlock ? !/%\}\s*$/.test(text.slice(end - 2, end)) : tag.name !== "assign");
      if (isSample) return [tag.source.replaceAll("{", LITERAL_BRACE), tag.end];
      if (tag.name === "macro" || (!isBlock && /^(?:end|els|when)/.test(tag.name))) return ["", end];
      const output = liquid.render(() => translate(text.slice(start, end)), variables);
      if (output === undefined) context.needsBuild(`{% ${tag.name} %}`);
      return [output ?? "", end];
    });
  }

  const output = widgetOutput(context);
  for (const [i, piece] of run(body, liquid.variables).split(TAG_MARK).entries()) {
    const widget = i % 2 === 1 && widgets[Number(piece)];
    if (widget) writeTag(widget, output, context);
    else output.write(piece);
  }
  return output.finish();
}

/** Lowers Liquid, and the part of Nunjucks that looks like it. */
export function lowerLiquid(text: string, context: Context, scope: Fields): string {
  const settled = settleRaw(text, true).replace(BASE_BEFORE_LINK, "");
  return runLiquid(settled, context, scope, true).replaceAll(LITERAL_BRACE, "{");
}

/** The themes NexT and Butterfly write a tab's label in a comment. */
const TAB_IN_COMMENT = /<!-- ?(tab|endtab)\b([^\n@>]{0,200}?)(?:@[^\n>]{0,99}?)? ?-->/;

/** Hexo shields code from its tags. */
export function lowerHexoTags(text: string, context: Context): string {
  let shielded = removeComments(settleRaw(text, false), NUNJUCKS);
  if (/\{% ?(?:sub)*tabs\b/.test(shielded))
    shielded = replaceInProse(shielded, TAB_IN_COMMENT, ([, name, label]) => `{% ${name}${label} %}`);
  return runLiquid(shielded, context, context.page.fields, false).replaceAll(LITERAL_BRACE, "{");
}
