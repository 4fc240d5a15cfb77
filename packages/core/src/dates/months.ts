export const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);

/** Feeds and pages often name the month in the site's language. */
const LANGUAGES = "de fr es pt it nl sv da nb fi pl cs ro hu tr id el ru uk".split(" ");

const english = MONTHS.map((name) => [name.toLowerCase()]);
let translated: string[][] | undefined;

/** Each month's names: alone, abbreviated, and as they are inflected after a day. */
function translatedNames(): string[][] {
  const styles = [{ month: "long" }, { month: "short" }, { month: "long", day: "numeric" }] as const;
  const formats = LANGUAGES.flatMap((language) =>
    styles.map((style) => new Intl.DateTimeFormat(language, { ...style, timeZone: "UTC" })),
  );
  return MONTHS.map((_, month) =>
    formats.flatMap((format) =>
      format
        .formatToParts(Date.UTC(2024, month, 15))
        .flatMap(({ type, value }) => (type === "month" ? value.toLowerCase() : [])),
    ),
  );
}

function monthIn(months: string[][], start: string): number | undefined {
  const found = months.flatMap((names, index) => (names.some((name) => name.startsWith(start)) ? index + 1 : []));
  return found.length === 1 ? found[0] : undefined;
}

/** 1 to 12, for a month's lower-case name or the start of it. */
export function monthNumber(name: string): number | undefined {
  const found = monthIn(english, name);
  if (found) return found;
  translated ??= translatedNames();
  return monthIn(translated, name);
}
