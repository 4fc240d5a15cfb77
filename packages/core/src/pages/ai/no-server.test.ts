import { decodeHTML } from "entities";
import { expect, it } from "vitest";
import { renderNoServer } from "./no-server.js";

const offers = (base, canRunLocally) =>
  decodeHTML(renderNoServer({ siteName: "Kiln Diary", base, canRunLocally }).markup);

it("offers llms.txt to all, and npx only where it would work", () => {
  expect(offers("https://kiln.example", false)).toContain("Read https://kiln.example/llms.txt ");
  expect(offers("https://kiln.example", false)).not.toContain("npx");
  expect(offers("https://kiln.example", true)).toContain(
    "claude mcp add kiln-diary -- npx -y blogmcp serve https://kiln.example --stdio",
  );
});

it("keeps an odd address from acting in a shell", () => {
  expect(offers("https://kiln.example/$(x)", true)).toContain("serve 'https://kiln.example/$(x)' --stdio");
});
