import { parseArgs } from "node:util";

export interface Flag {
  /** What the value is called in the help. A flag without it is a switch. */
  value?: string;
  /** It may be given more than once. */
  multiple?: boolean;
  help: string;
}

type FlagValue<Flag> = Flag extends { multiple: true } ? string[] : Flag extends { value: string } ? string : boolean;

export type FlagValues<Flags> = { -readonly [Name in keyof Flags]?: FlagValue<Flags[Name]> };

export interface Command<Flags extends Record<string, Flag> = Record<string, Flag>> {
  summary: string;
  /** As the help shows them: `<required> [optional]`. */
  operands: string;
  flags: Flags;
  /** The help's last paragraphs. */
  notes?: string;
  run(operands: string[], flags: FlagValues<Flags>): Promise<void>;
}

/** Only there to infer the type of `flags`. */
export function defineCommand<Flags extends Record<string, Flag>>(command: Command<Flags>): Command {
  return command as Command;
}

export function usageOf(name: string, { summary, operands, flags, notes }: Command): string {
  const lines = Object.entries(flags).map(
    ([flag, { value = "", help }]) => `  ${`--${flag} ${value}`.padEnd(22)}${help}`,
  );
  return [`Usage: blogmcp ${name} ${operands} [options]`, summary, lines.join("\n"), notes]
    .filter(Boolean)
    .join("\n\n");
}

export function parseCommand(
  name: string,
  command: Command,
  args: string[],
): { operands: string[]; flags: FlagValues<Command["flags"]> } {
  const fail = (problem: string): Error => new Error(`${problem} See blogmcp ${name} --help.`);
  const options = Object.fromEntries(
    Object.entries(command.flags).map(([flag, { value, multiple = false }]) => [
      flag,
      { type: value ? "string" : "boolean", multiple } as const,
    ]),
  );
  let parsed: ReturnType<typeof parseArgs>;
  try {
    parsed = parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    // The rest of Node's message is advice on quoting.
    throw fail(`${(error as Error).message.split(/\.?\n|\. /)[0]}.`);
  }
  const expected = command.operands.split(" ");
  const missing = expected[parsed.positionals.length];
  if (missing?.startsWith("<")) throw fail(`${missing} is missing.`);
  if (parsed.positionals.length > expected.length)
    throw fail(`Unexpected argument "${parsed.positionals[expected.length]}". Put quotes around a value with spaces.`);
  return { operands: parsed.positionals, flags: parsed.values as FlagValues<Command["flags"]> };
}
