import type * as z from "zod";
import { ReaderError } from "../base/errors.js";
import { oneLine } from "../base/text.js";

type Issue = z.core.$ZodIssue;

const TYPE_NAMES: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "an object",
};

/** Checks a call's arguments, as leniently as their meaning allows. `note` names those that the tool does not have. */
export function readArguments<Input extends z.ZodObject>(
  input: Input,
  sent: Record<string, unknown> = {},
): { args: z.output<Input>; note?: string } {
  // Some models fill every optional argument, with null or an empty string.
  const given = Object.entries(sent).filter(([, value]) => value !== null && value !== "");
  const values = Object.fromEntries(given);
  let parsed = input.safeParse(values);
  if (parsed.error) {
    for (const issue of parsed.error.issues) {
      const [name] = issue.path;
      if (issue.code === "invalid_type" && issue.path.length === 1)
        values[name as string] = converted(values[name as string], issue.expected);
    }
    parsed = input.safeParse(values);
  }

  const { data = {} } = parsed;
  const unknown = given
    .map(([name]) => name)
    .filter((name) => !Object.hasOwn(input.shape, name) && !Object.hasOwn(data, name));
  const known = (): string => oneLine(Object.keys(input.shape).join(", "), 160) || "none";
  const shown = unknown.slice(0, 5).map((name) => name.replace(/[^\w.-]/g, "?").slice(0, 20));
  const note = unknown.length > 0 ? `Ignored: ${shown.join(", ")}. This tool's arguments are: ${known()}.` : undefined;
  if (!parsed.error) return { args: parsed.data, note };
  const problems = parsed.error.issues.slice(0, 5).map((issue) => `${describe(issue, values)}.`);
  throw new ReaderError([...problems, note ?? ""].join(" ").trim());
}

/** Clients send numbers, flags and lists as text. */
function converted(value: unknown, expected: string): unknown {
  if (typeof value !== "string" || !value.trim()) return value;
  try {
    const parsed = JSON.parse(value);
    return expected === "array" && !Array.isArray(parsed) ? [value] : parsed;
  } catch {
    return expected === "array" ? [value] : value;
  }
}

function describe(issue: Issue, values: Record<string, unknown>): string {
  const name = issue.path.length > 0 ? `"${oneLine(issue.path.join("."), 60)}"` : "The arguments";
  if (issue.path.length === 1 && values[issue.path[0] as string] === undefined) return `Give ${name}: it is required`;
  switch (issue.code) {
    case "invalid_type":
      return `${name} must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
    case "invalid_value":
      return `${name} must be one of: ${issue.values.join(", ")}`;
    case "too_small":
      if (issue.origin === "string" && issue.minimum === 1) return `${name} must not be blank`;
      return `${name} must be ${issue.inclusive ? "at least" : "more than"} ${amount(issue.minimum, issue.origin)}`;
    case "too_big":
      return `${name} must be ${issue.inclusive ? "at most" : "less than"} ${amount(issue.maximum, issue.origin)}`;
    default:
      // A message that the tool's author wrote is kept, and the validator's own are not.
      return /^(?:Invalid|Unrecognized)/.test(issue.message)
        ? `${name} is not in the form that this tool takes`
        : `${name} ${issue.message}`;
  }
}

function amount(limit: number | bigint, origin: string): string {
  const unit = { string: " characters", array: " items" }[origin] ?? "";
  return limit.toLocaleString("en") + unit;
}
