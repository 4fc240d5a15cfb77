import * as fc from "fast-check";
import { expect, it } from "vitest";
import { html } from "../../base/html.js";
import { createAnalyserLoader } from "../../words/analyser.js";
import { createMarker } from "./marks.js";

const analysers = [await createAnalyserLoader({})("en")];

it.each([
  ["how is the glazing done", "The glazes, glazed.", "The [glazes], [glazed]."],
  ["the who", "The Who played.", "[The] [Who] played."],
  ["cafe lazy", "A Café and LazyCell.", "A [Café] and [LazyCell]."],
  ["陶芸家", "若い陶芸家の家と𠮷陶芸", "若い[陶芸家]の家と𠮷[陶芸]"],
  ["窯", "登り窯です", "登り[窯]です"],
])("marks %j in %j", (query, text, expected) => {
  const { markup } = createMarker(query, analysers)(text);
  expect(markup.replaceAll("<mark>", "[").replaceAll("</mark>", "]")).toBe(expected);
});

it("adds marks and changes nothing else", async () => {
  const texts = fc.string({
    unit: fc.constantFrom("clay", "<b>", "&amp;", " ", "amp", "陶", "芸", "𠮷", "é", "'s", "🌱"),
  });
  const property = fc.property(texts, texts, (query, text) => {
    expect(createMarker(query, analysers)(text).markup.replace(/<\/?mark>/g, "")).toBe(html`${text}`.markup);
  });
  await fc.assert(property, { seed: 5, numRuns: 300 });
});
