import * as fc from "fast-check";
import { expect, test } from "vitest";
import { searchTerms } from "./search-terms.js";

test("a short query is unchanged, and a long one keeps its longest words in order", () => {
  expect(searchTerms("Next.js & C++")).toBe("Next.js & C++");
  expect(searchTerms("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 tomatoes")).toBe(
    "1 2 3 4 5 6 7 8 10 11 12 13 14 15 16 tomatoes",
  );
});

test("a question loses its common words, unless they are all it has", () => {
  expect(searchTerms("How do I prune the tomatoes?")).toBe("prune tomatoes?");
  expect(searchTerms("How to")).toBe("How to");
});

test("any query becomes well-formed text of at most 16 terms", async () => {
  const unit = fc.constantFrom("a", "b", "é", "語", " ", "-", "\ud83d");
  const fits = (query) => {
    const terms = searchTerms(query);
    return terms.isWellFormed() && (terms.match(/\p{L}+/gu) ?? []).length <= 16;
  };
  await fc.assert(fc.property(fc.string({ unit, maxLength: 300, size: "max" }), fits), { seed: 1 });
});
