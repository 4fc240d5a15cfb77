import { afterEach, describe, expect, it, vi } from "vitest";
import { readSite } from "../../test/sites.js";

afterEach(() => vi.unstubAllEnvs());

describe.each(["UTC", "Pacific/Kiritimati", "Pacific/Pago_Pago"])("on a machine in %s", (zone) => {
  it.each([
    "date: 2024-03-25",
    "date: 2024-03-25 23:59:00",
    "date: 2024-03-25T00:10:00+09:00",
    "date: 2024-03-25 23:30:00 -0800",
    "date: 2024/3/25 9:05",
    "date: 25 March 2024",
    "date: Mar 25th, 2024 11:30 pm",
    "date: Mon, 25 Mar 2024 23:00:00 PST",
    "date: 25.03.2024",
    "date: 3/25/2024",
    "date: 2024年3月25日",
    "pubDate: 1711324800",
    "date = 2024-03-25",
    "date = 2024-03-25T23:59:00",
    "date = 2024-03-25T23:30:00-08:00",
  ])("keeps the day of %s", async (line) => {
    vi.stubEnv("TZ", zone);
    const fence = line.includes("=") ? "+++" : "---";
    const { entries } = await readSite({ "a.md": `${fence}\n${line}\n${fence}\nText.` });
    expect(entries["a.md"].date.slice(0, 10)).toBe("2024-03-25");
  });
});
