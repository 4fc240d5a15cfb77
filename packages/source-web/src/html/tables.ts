import type { Element } from "domhandler";
import { isNumberColumn } from "./code.js";
import { closest, css, outermost, parentOf, partsIn, textOf } from "./dom.js";

const TABLE = css("table");
const SECTION = css("thead, tbody, tfoot, table");
const PART = css("tr, td, th");
const CELL = css("td, th");
const TOO_RICH = css("table, pre");
const MAX_COLUMNS = 200;
/** Spans may not make a table's text longer than this many characters beyond its own. Past that, cells are left empty. */
const MAX_REPEATED = 20_000;

const spanOf = (written: string | undefined, most: number): number =>
  Math.min(written === "0" ? most : Math.max(Number.parseInt(written ?? "", 10) || 1, 1), most);

export function rowsOf(table: Element): Element[][] {
  const rows: Element[][] = [];
  const numbers = new Set(outermost(table, CELL.matches).filter(isNumberColumn));
  for (const part of partsIn(table, PART, TABLE)) {
    if (part.name === "tr" || rows.length === 0) rows.push([]);
    if (part.name !== "tr" && !numbers.has(part)) rows.at(-1)?.push(part);
  }
  return rows.filter((cells, i) => cells.length > 0 || i > 0);
}

const isHeading = (cell: Element): boolean => cell.name === "th" || closest(cell, SECTION)?.name === "thead";

export const isHeader = (cells: Element[]): boolean =>
  cells.some(isHeading) && cells.every((cell) => isHeading(cell) || !textOf(cell));

/** A table that lays out a page, or holds what a markdown cell cannot. Its cells are written one after another. */
export const isLayout = (table: Element, rows: Element[][]): boolean =>
  table.attribs.role === "presentation" ||
  parentOf(table)?.attribs.class?.includes("admonitionblock") ||
  rows.every((cells) => cells.length < 2 && !isHeader(cells)) ||
  rows.some((cells) => cells.some(TOO_RICH.first));

/** A merged cell is repeated in each place that it covers, so that every value stays under its heading. */
function toGrid(rows: Element[][], write: (cell: Element) => string): string[][] {
  const grid = rows.map((): string[] => []);
  let allowance = MAX_REPEATED + rows.length * 200;
  rows.forEach((cells, y) => {
    let x = 0;
    for (const cell of cells) {
      while (grid[y]?.[x] !== undefined) x++;
      const text = write(cell);
      const width = spanOf(cell.attribs.colspan?.replace(/^0$/, "1"), Math.max(MAX_COLUMNS - x, 1));
      const height = spanOf(cell.attribs.rowspan, rows.length - y);
      for (let place = 0; place < width * height && (place === 0 || allowance > -MAX_REPEATED); place++) {
        const row = grid[y + Math.floor(place / width)] ?? [];
        // A long note across the columns is said once.
        const isRepeated = place > 0 && allowance > 0 && (place % width === 0 || text.length <= 60);
        if (place > 0) allowance -= isRepeated ? text.length + 1 : 1;
        row[x + (place % width)] = place === 0 || isRepeated ? text : "";
      }
      x += width;
    }
  });
  return grid;
}

/** A markdown table has one row of headings: several are joined, and a table with none gets an empty one. */
export function writeTable(rows: Element[][], write: (cell: Element) => string): string {
  const grid = toGrid(rows, (cell) => write(cell).replaceAll("|", "\\|"));
  const width = grid.reduce((most, row) => Math.max(most, row.length), 0);
  const firstData = rows.findIndex((cells) => !isHeader(cells));
  const headers = grid.splice(0, firstData < 0 ? 1 : firstData);
  const heading = Array.from({ length: width }, (_, x) =>
    [...new Set(headers.map((row) => row[x]).filter(Boolean))].join(" / "),
  );
  const line = (row: string[]): string => `| ${Array.from(row, (text = "") => text).join(" | ")} |`;
  return [heading, heading.map(() => "---"), ...grid.filter((row) => row.some(Boolean))].map(line).join("\n");
}
