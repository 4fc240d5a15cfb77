import type { Context as Variables } from "liquidjs";
import { asText, asTexts, type Fields } from "../files/fields.js";
import type { Context } from "../profile.js";
import { NUNJUCKS, removeComments } from "./comments.js";
import { createRenderer, fromNunjucks } from "./expressions.js";
import { endOfBlock, LITERAL_BRACE, settleRaw } from "./liquid-comments.js";
import { eachTag, type Tag } from "./liquid-scan.js";
import { findInclude, INCLUDE, writeTag } from "./liquid-tags.js";
import { createBudget } from "./partials.js";
import { CODE } from "./render.js";
import { type Literal, replaceInProse } from "./scanner.js";
import { parseWidget, type Widget } from "./widget.js";
import { widgetOutput } from "./widgets.js";

const BLOCK = /^(?:if|unless|case|for|tablerow|capture|macro|set)$/;
const LOGIC =
  /^(?:(?:end)?(?:if|unless|case|for|tablerow|capture)|els(?:e|if)|when|assign|break|continue|cycle|(?:in|de)crement|echo)$/;
/** What only the build has: the lists of pages, and what plugins add. */
const BUILD_ONLY =
  /\b(?:site\.(?:posts|pages|html_pages|related_posts|tags|categories|collections|documents|static_files|data|github|time)|collections|paginat(?:or|ion))\b/;
const VARIABLE =
  /(?<![\w.-]|\| *)(?!(?:and|or|not|in|is|contains|true|false|nil|null|none|empty|blank|reversed|forloop|include)\b)[a-z_][\w-]*(?![\w:-])/gi;
/** Older Jekyll sites put the base before a link tag, which here gives a whole URL by itself. */
const BASE_BEFORE_LINK = /(?:\{\{ ?site\.(?:base)?url ?\}\}){1,2}\/?(?=\{%-? ?(?:link|post_url) )/g;
/** Encloses the number of a generator's own tag, which is lowered once Liquid has run. */
const TAG_MARK = "\uFDD2";
const MAX_INCLUDE_DEPTH = 5;
/** Each block that is never closed is read to the end of the text, so only so many may stay as samples. */
const MAX_SAMPLES = 30;

const asWritten = ({ source }: Tag): string => source.replaceAll("{", LITERAL_BRACE);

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
  let samples = 0;
  /** The variables that were given a value that only the build has. */
  const unknown = new Set<string>();

  function print(tag: Tag, variables: Variables, literal: Literal): string {
    const { args } = tag;
    const isTex = literal === "math" && !/^(?:site|page)\./.test(args);
    const value = isTex || BUILD_ONLY.test(args) ? undefined : liquid.evaluate(args, variables);
    const isText = typeof value === "string" || typeof value === "boolean";
    const printed = isText ? `${value}` : Array.isArray(value) ? asTexts(value).join("") : asText(value);
    if (printed !== undefined && !(literal && printed === "")) return printed;
    if (literal) return asWritten(tag);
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
      if (text.length > tag.source.length) spend(text.length);
      return text;
    }
    const isLink = /^(?:link|post_url)$/.test(tag.name);
    if (literal === "code" && !isLink && !INCLUDE.test(tag.name)) return asWritten(tag);
    const args = tag.args.replace(/\{\{([^{}]*)\}\}/g, (_, inner) => asText(liquid.evaluate(inner, variables)) ?? "");
    const resolve = (word: string): string => {
      const isVariable = /^[a-z_][\w.]*$/i.test(word) && (runsInCode || word.includes("."));
      const value = isVariable && !CODE.test(tag.name) ? liquid.evaluate(word, variables) : undefined;
      return typeof value === "string" ? value : word;
    };
    const widget = parseWidget(tag.name, INCLUDE.test(tag.name) ? args.replace(/([\s,]\w+): /g, "$1=") : args, resolve);
    const included = INCLUDE.test(tag.name) ? include(widget, variables) : undefined;
    if (included !== undefined) return included;
    if (literal === "code" && !isLink) return asWritten(tag);
    return `${TAG_MARK}${widgets.push(widget) - 1}${TAG_MARK}`;
  }

  /** Whether a tag of Liquid's logic depends on something that only the build has, such as a list of posts. */
  function needsBuild({ name, args }: Tag, block: string, variables: Variables): boolean {
    if (BUILD_ONLY.test(args)) return true;
    if (!/^(?:if|unless|elsif|case|for|tablerow)$/.test(name)) return false;
    const expression = args.replace(/"[^"]*"|'[^']*'/g, "").replace(/^\w+\s+in\s/, "");
    return Array.from(expression.matchAll(VARIABLE), ([variable]) => variable).some((variable) => {
      if (unknown.has(variable)) return true;
      // Jekyll has no variables but those given here. Other generators add the site's data.
      const isSet = (): boolean => new RegExp(`(?:for|tablerow|assign|capture|set) +${variable}\\b`).test(block);
      return !("jekyll" in scope) && liquid.evaluate(variable, variables) === undefined && !isSet();
    });
  }

  /** A block as liquidjs can run it: with Nunjucks' spellings changed, and with calls back for all but the logic. */
  function translate(block: string, variables: Variables): string {
    return eachTag(block, runsInCode, (tag, _start, seek, literal) => {
      const { name, args, end } = tag;
      if (!LOGIC.test(name) && name !== "set") {
        return [`{% ${liquid.call((within) => runOwn(tag, within, literal))} %}`, end];
      }
      if (needsBuild(tag, block, variables)) {
        if (name === "assign") unknown.add(args.replace(/\s*=.*/s, ""));
        else if (BLOCK.test(name)) context.needsBuild(`{% ${name} %}`);
        else throw new Error("This branch depends on the build.");
        return ["", BLOCK.test(name) ? endOfBlock(block, name, end, seek) : end];
      }
      const logic = `{% ${name === "set" ? "capture" : name} ${fromNunjucks(args)}`;
      if (name !== "for" && name !== "tablerow") return [`${logic} %}`, end];
      const countRound = liquid.call(() => {
        spend(block.length);
        return "";
      });
      return [`${logic} %}{% ${countRound} %}`, end];
    });
  }

  function run(text: string, variables: Variables): string {
    return eachTag(text, runsInCode, (tag, start, seek, literal) => {
      const isBlock = BLOCK.test(tag.name);
      if (!isBlock && !LOGIC.test(tag.name)) return [runOwn(tag, variables, literal), tag.end];
      const end = isBlock ? endOfBlock(text, tag.name, tag.end, seek) : tag.end;
      // An unfinished block in code is a sample.
      const isSample = literal && (isBlock ? !/%\}\s*$/.test(text.slice(end - 2, end)) : tag.name !== "assign");
      if (isSample && (!isBlock || samples++ < MAX_SAMPLES)) return [asWritten(tag), tag.end];
      if (tag.name === "macro" || (!isBlock && /^(?:end|els|when)/.test(tag.name))) return ["", end];
      const output = liquid.render(() => translate(text.slice(start, end), variables), variables);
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
