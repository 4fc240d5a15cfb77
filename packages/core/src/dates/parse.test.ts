import { expect, it } from "vitest";
import { dateInPath, entryDate, findDate, parseDate, readDate } from "./index.js";

it.each([
  ["2024-03-25", "2024-03-25", "2024-03-25T00:00Z"],
  ["2024-03-25T23:30:00.123-08:00", "2024-03-25T23:30:00", "2024-03-26T07:30Z"],
  ["2024-03-25 23:30:00 -0800", "2024-03-25T23:30:00", "2024-03-26T07:30Z"],
  ["2024-03-25 23:30:00 +0100 CET", "2024-03-25T23:30:00", "2024-03-25T22:30Z"],
  ["20240325T101500Z", "2024-03-25T10:15:00", "2024-03-25T10:15Z"],
  ["20240325T1015+01", "2024-03-25T10:15:00", "2024-03-25T09:15Z"],
  ["Mon, 25 Mar 2024 23:00:00 PST", "2024-03-25T23:00:00", "2024-03-26T07:00Z"],
  ["Mon, 25 Mar 24 10:00 GMT", "2024-03-25T10:00:00", "2024-03-25T10:00Z"],
  ["Monday, 25-Mar-24 10:00:00 CEST", "2024-03-25T10:00:00", "2024-03-25T08:00Z"],
  ["Mon Mar 25 2024 10:00:00 GMT+0530 (India Standard Time)", "2024-03-25T10:00:00", "2024-03-25T04:30Z"],
  ["Mon Mar 25 10:00:00 +0200 2024", "2024-03-25T10:00:00", "2024-03-25T08:00Z"],
  ["Mar 25th, 2024 11:30 pm", "2024-03-25T23:30:00", "2024-03-25T23:30Z"],
  ["Mo, 25 Mär 2024 10:00:00 +0100", "2024-03-25T10:00:00", "2024-03-25T09:00Z"],
  ["25 de marzo de 2024", "2024-03-25", "2024-03-25T00:00Z"],
  ["1er février 2024", "2024-02-01", "2024-02-01T00:00Z"],
  ["25 марта 2024", "2024-03-25", "2024-03-25T00:00Z"],
  ["２０２４年３月２５日", "2024-03-25", "2024-03-25T00:00Z"],
  ["25.03.2024", "2024-03-25", "2024-03-25T00:00Z"],
  ["3/25/2024", "2024-03-25", "2024-03-25T00:00Z"],
  ["March, 2024", "2024-03-01", "2024-03-01T00:00Z"],
  ["2024-02-29", "2024-02-29", "2024-02-29T00:00Z"],
  [1711324800, "2024-03-25", "2024-03-25T00:00Z"],
  [1711324800000, "2024-03-25", "2024-03-25T00:00Z"],
  [new Date("2024-03-25"), "2024-03-25", "2024-03-25T00:00Z"],
])("reads %s", (written, shown, instant) => {
  const when = parseDate(written);
  expect([entryDate(when), when.instant]).toEqual([shown, Date.parse(instant)]);
});

it.each([
  ["2024-01-15 09:00", "2024-01-15T14:00Z"],
  ["2024-07-15 09:00", "2024-07-15T13:00Z"],
  ["2024-07-15 09:00 +05:30", "2024-07-15T03:30Z"],
  ["2024-07-15 09:00Z", "2024-07-15T09:00Z"],
])("takes %s in New York for %s", (written, instant) => {
  expect(parseDate(written, "America/New_York").instant).toBe(Date.parse(instant));
});

it.each(["2024-02-31", "2023-02-29", "31 April 2024", "2024-13-01", "2024-03-00", "13/13/2024", "2024-03-25 25:00"])(
  "refuses %s, which does not exist",
  (written) => expect(() => parseDate(written)).toThrow(`"${written}" does not exist`),
);

it("refuses what is unclear, unless told what comes first", () => {
  expect(() => parseDate("soon")).toThrow("cannot be read");
  expect(() => parseDate("01/02/2024")).toThrow("day or the month first");
  expect(entryDate(parseDate("01/02/2024", undefined, "day"))).toBe("2024-02-01");
  expect(entryDate(parseDate("01/02/2024", undefined, "month"))).toBe("2024-01-02");
});

it.each([undefined, null, " ", "0001-01-01T00:00:00Z", "0000-00-00 00:00:00", "Mon, 30 Nov -0001 00:00:00 +0000"])(
  "takes %s for no date",
  (written) => expect(readDate(written)).toBeUndefined(),
);

it.each([
  ["Posted on March 3rd, 2024 by Ann, updated 2025-01-01", "2024-03-03"],
  ["Veröffentlicht am 3. März 2024 - 5 Minuten", "2024-03-03"],
  ["发布于2024年3月3日", "2024-03-03"],
  ["Chapter 3, 2024 edition", undefined],
  ["12 comments 2024", undefined],
])("finds the date in %s", (text, day) => {
  const when = findDate(text);
  expect(when && entryDate(when)).toBe(day);
});

it("finds a date in a path", () => {
  expect(entryDate(dateInPath("/2024/03/10/title"))).toBe("2024-03-10");
  expect(dateInPath("/2024/03/10x-faster")).toBeUndefined();
  expect(() => dateInPath("2024-02-31-title.md")).toThrow("does not exist");
});
