/** A sign that a post is one part of a series. */
export interface Numbering {
  /** The series' name. Empty where a title has only the number, as in "Part 2: lining". */
  title: string;
  position: number;
}

const SPELT_OUT = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx".split(" ");
const PART =
  "part|pt\\.?|chapter|episode|ep\\.?|lesson|day|week|teil|folge|kapitel|partie|chapitre|parte|deel|del|część|часть";
const NUMBER = ["\\d{1,3}", ...SPELT_OUT, ...ROMAN].join("|");
// The number must end the title or a phrase of it, so that "The part I like" and "Day one of many" are not taken.
const PHRASE_END = String.raw`(?: ?(?:of|/) ?\d+)?(?=$|[:,)\]：]|\. | [-–—(|])`;
const IN_TITLE = new RegExp(
  String.raw`(?:(?<=^|[\s(\[])(?:${PART}) ?#?|(?<=\S )#|№ ?)(${NUMBER})${PHRASE_END}|[(\[](\d{1,2}) ?(?:/|of) ?\d{1,2}[)\]]|第 ?(\d{1,3}) ?[回章部篇話]`,
  "i",
);

/** "Building a pond" and 2, for "Building a pond, part 2: lining". */
export function numberInTitle(title: string): Numbering | undefined {
  const found = IN_TITLE.exec(title);
  if (!found) return undefined;
  const written = (found[1] ?? found[2] ?? found[3] ?? "").toLowerCase();
  const position = SPELT_OUT.indexOf(written) + 1 || ROMAN.indexOf(written) + 1 || Number(written);
  return { title: title.slice(0, found.index).replace(/[\s,:;.|([–—：（-]+$/, ""), position };
}

/** 2, for a last segment such as `02-lining`, `part-2` or `2`. */
export function numberInName(segment: string): number | undefined {
  const found = /^(?:(?:part|chapter|lesson|day|week|episode)[-_]?)?(\d{1,3})(?:$|[-_.](?!\d))/.exec(segment);
  return found ? Number(found[1]) : undefined;
}
