export interface When {
  /** What the clock showed, in the UTC fields of a Date, so that the machine's own zone plays no part. */
  clock: Date;
  /** Milliseconds since the epoch. */
  instant: number;
}

/** A moment as the clocks of `zone` show it. */
export const atInstant = (instant: number, zone?: string): When => ({
  clock: new Date(instant + zoneOffset(instant, zone)),
  instant,
});

/**
 * The day and time as the author wrote them, in the form of `Entry.date`.
 *
 * @example entryDate(parseDate("Mon, 25 Mar 2024 23:00:00 PST")); // "2024-03-25T23:00:00"
 */
export const entryDate = ({ clock }: When): string => clock.toISOString().slice(0, 19).replace("T00:00:00", "");

/** Hours ahead of UTC. Names that several zones share, such as IST, are left out. */
const NAMED_ZONES = new Map(
  Object.entries({
    ...{ z: 0, ut: 0, utc: 0, gmt: 0, wet: 0, west: 1, bst: 1, cet: 1, cest: 2, eet: 2, eest: 3, msk: 3 },
    ...{ est: -5, edt: -4, cst: -6, cdt: -5, mst: -7, mdt: -6, pst: -8, pdt: -7, akst: -9, akdt: -8, hst: -10 },
    ...{ sgt: 8, hkt: 8, awst: 8, jst: 9, kst: 9, acst: 9.5, aest: 10, aedt: 11, nzst: 12, nzdt: 13 },
  }),
);

/** The offset in milliseconds that opens a lower-case text, such as `+05:30`, `gmt-8` or `pst`. */
export function writtenOffset(text: string): number | undefined {
  const [, name = "", sign, hours = 0, minutes = 0] =
    /^[ ,(]*([a-z]*) ?(?:([+−-])(\d\d?):?(\d\d)?(?!\d))?/.exec(text) ?? [];
  if (sign) return (sign === "+" ? 1 : -1) * (+hours * 60 + +minutes) * 60_000;
  const named = NAMED_ZONES.get(name);
  return named && named * 3_600_000;
}

const formats = new Map<string, Intl.DateTimeFormat>();

export function zoneOffset(instant: number, zone: string | undefined): number {
  if (!zone || zone === "UTC") return 0;
  try {
    const format = formats.get(zone) ?? new Intl.DateTimeFormat("en", { timeZone: zone, timeZoneName: "longOffset" });
    formats.set(zone, format);
    return writtenOffset(format.format(instant).split("GMT")[1] ?? "") ?? 0;
  } catch {
    // Generators that hand the name to the system get UTC for one that it does not know.
    return 0;
  }
}
