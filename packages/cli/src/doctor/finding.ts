export interface Finding {
  /** A warning troubles only some assistants, or may be intended. */
  level: "ok" | "skip" | "warn" | "fail";
  detail: string;
  fix?: string;
}

/** Thrown to end a check with a failure. */
export class Problem extends Error {
  constructor(
    detail: string,
    readonly fix: string,
  ) {
    super(detail);
  }
}

export const ok = (detail: string): Finding => ({ level: "ok", detail });

export const skip = (detail: string): Finding => ({ level: "skip", detail });

export const warn = (detail: string, fix: string): Finding => ({ level: "warn", detail, fix });

export function failure(error: unknown): Finding {
  const fix = error instanceof Problem ? error.fix : "Check that this is a blogmcp endpoint, and read its log.";
  return { level: "fail", detail: error instanceof Error ? error.message : String(error), fix };
}
