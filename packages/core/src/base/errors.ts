/** An error whose message is written for the reader's assistant. The message of any other goes only to the owner. */
export class ReaderError extends Error {}

export const UNAVAILABLE = "The blog's content is unavailable right now. Try again in a minute.";

/** The status of a read that failed because the list is out of date, as when a snapshot has just been replaced. */
export const OUTDATED = 409;

/** The way to the site's owner. */
export interface Owner {
  error(error: unknown): void;
  /** Each message is passed on once. */
  warn(message: string): void;
}

export interface OwnerOptions {
  /** Receives the failures that readers see only as a fixed message. Default: `console.error`. */
  onError?(error: unknown): void;
  /** Receives each hint about the set-up or the content, once. Default: `console.warn`. */
  onWarning?(message: string): void;
}

export function createOwner({ onError = console.error, onWarning = console.warn }: OwnerOptions): Owner {
  const warned = new Set<string>();
  // A logger that throws or rejects must not fail a read.
  const tell = async <T>(listener: (value: T) => void, value: T): Promise<void> => listener(value);
  return {
    error: (error) => void tell(onError, error).catch(() => {}),
    warn(message) {
      if (!warned.has(message)) tell(onWarning, message).catch(() => {});
      warned.add(message);
    },
  };
}

/** What a reader may be told about `error`. The owner hears of those that were not written for readers. */
export function readerMessage(error: unknown, owner: Owner): string {
  if (error instanceof ReaderError) return error.message;
  owner.error(error);
  return UNAVAILABLE;
}

/** The HTTP status that a source attached to its error, or 0. */
export function statusOf(error: unknown): number {
  return (error as { status?: number } | undefined)?.status ?? 0;
}
