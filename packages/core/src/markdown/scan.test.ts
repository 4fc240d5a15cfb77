import { Parser } from "commonmark";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { plainText } from "./inline.js";
import { scan } from "./scan.js";

function nodesOf(parent) {
  const nodes = [];
  for (let node = parent.firstChild; node; node = node.next) nodes.push(node, ...nodesOf(node));
  return nodes;
}

/** Each `W` becomes a word of its own, so that it can be traced. */
const numbered = (text) => {
  let count = 0;
  return text.replaceAll("W", () => `w${count++}w`);
};
const wordsOf = (text) => text.match(/w\d+w/g) ?? [];

const prefix = fc.constantFrom("", "", "", " ", "  ", "   ", "    ", "\t", "> ", "- ", "1. ", "2) ", "*   ", "-\t");
const rest = fc.constantFrom(
  ...["", "", "W", "W `W` W", "W `` W", "W \\` W", "```", "````", "```W", "~~~", "``` W `", "# W", "## W #", "#W"],
  ...["---", "===", "* * *", "-", "<details>", "</details>", "<b>", "<pre>", "</pre>", "<!-- W", "-->"],
);
const line = fc.tuple(prefix, rest).map((parts) => parts.join(""));
const nested = fc.tuple(fc.constantFrom("> ", "- ", "  "), line).map((parts) => parts.join(""));

it("finds the code and headings that CommonMark's reference parser finds", async () => {
  const documents = fc.array(fc.oneof(line, line, nested), { maxLength: 8 }).map((lines) => numbered(lines.join("\n")));
  const property = fc.property(documents, (markdown) => {
    const nodes = nodesOf(new Parser().parse(markdown));
    const wordsIn = (list) => list.flatMap(({ info, literal }) => wordsOf(`${info} ${literal}`));
    // Here we differ on purpose: indented HTML goes on after a blank line.
    fc.pre(!nodes.some(({ type, info, literal }) => type === "code_block" && info === null && /^\s*</m.test(literal)));
    const { masked, headings } = scan(markdown);
    const code = wordsIn(nodes.filter(({ type }) => type.startsWith("code")));
    expect(wordsOf(markdown).filter((word) => !masked.includes(word))).toEqual(code);
    expect(headings.map(({ level, text }) => [level, wordsOf(text)])).toEqual(
      nodes
        .filter(({ type, parent }) => type === "heading" && parent.type === "document")
        .map((heading) => [heading.level, wordsIn(nodesOf(heading))]),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 3000 });
});

it.each([
  ["Use `a_b` & [c](d)", "Use a_b & c"],
  ["**Bold _and_ more** snake_case_name 2 * 3 * 4", "Bold and more snake_case_name 2 * 3 * 4"],
  ["[![logo](a.png)](b)<b>Caf&eacute;</b> \\*x\\* <https://a.example>", "Café *x* https://a.example"],
  ["`` `*a*` `` and $a_1 * b_2 * c$", "`*a*` and $a_1 * b_2 * c$"],
])("reads the line %j as %j", (markdown, text) => expect(plainText(markdown)).toBe(text));
