import type { Element } from "./elements.js";

/** Merged cells may make a table this many times as long as its HTML, and no longer. */
const MAX_GROWTH = 8;

const rowsOf = ({ children }: Element): Element[] =>
  children.flatMap((child) =>
    child.name === "tr" ? [child] : /^t(?:head|body|foot)$/.test(child.name) ? child.children : [],
  );

/**
 * An HTML table as a markdown one, with a merged cell's value in each place that it covers. Gives `undefined` for a
 * table that markdown cannot hold. `textOf` gives a cell's markdown, or `undefined` if that needs several lines.
 */
export function markdownTable(table: Element, textOf: (cell: Element) => string | undefined): string | undefined {
  const rows = rowsOf(table);
  const grid = rows.map((): string[] => []);
  let room = (table.end - table.start) * MAX_GROWTH;
  for (const [y, row] of rows.entries()) {
    let x = 0;
    for (const cell of row.children) {
      const text = /^t[dh]$/.test(cell.name) ? textOf(cell)?.replace(/\\?\|/g, "\\|") : undefined;
      if (text === undefined) return undefined;
      const span = (name: string): number => Number.parseInt(cell.attributes.get(name) ?? "1", 10);
      const width = Math.max(1, span("colspan") || 1);
      const covered = grid.slice(y, span("rowspan") === 0 ? undefined : y + Math.max(1, span("rowspan") || 1));
      room -= width * covered.length * (text.length + 3);
      if (room < 0) return undefined;
      while (grid[y]?.[x] !== undefined) x++;
      for (const line of covered) for (let i = 0; i < width; i++) line[x + i] = text;
      x += width;
    }
  }
  const width = grid.reduce((most, line) => Math.max(most, line.length), 0);
  if (width === 0 || width * rows.length > room) return undefined;

  const columns = Array.from({ length: width }, (_, x) => x);
  const isHeading = (row: Element): boolean => row.children.every(({ name }) => name === "th");
  const inHead = table.children.find(({ name }) => name === "thead")?.children.length;
  const firstOfBody = rows.findIndex((row) => !isHeading(row));
  const head = grid.splice(0, inHead ?? (firstOfBody < 0 ? 1 : firstOfBody));
  // Several rows of headings become one, such as "2024 Spring".
  const headings = columns.map((x) => [...new Set(head.map((line) => line[x] ?? ""))].join(" ").trim());
  const lines = [headings, columns.map(() => "---"), ...grid];
  const caption = table.children.find(({ name }) => name === "caption");
  const title = caption ? textOf(caption) : "";
  if (title === undefined) return undefined;
  return (
    (title && `${title}\n\n`) + lines.map((line) => `| ${columns.map((x) => line[x] ?? "").join(" | ")} |`).join("\n")
  );
}
