/**
 * An error whose message is written for the reader's assistant. The message of any other goes only to the owner.
 *
 * @example
 * if (!recipe) throw new ReaderError("No recipe has that name. Use search_content to find one.");
 */
export class ReaderError extends Error {
  readonly isForReader = true;
}

/** Tests a property and not the class, since a site's bundle may hold two copies of this package. */
export function isReaderError(error: unknown): error is ReaderError {
  return (error as Partial<ReaderError> | undefined)?.isForReader === true;
}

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
  const notify = async <T>(listener: (value: T) => void, value: T): Promise<void> => listener(value);
  return {
    error: (error) => void notify(onError, error).catch(() => {}),
    warn(message) {
      if (!warned.has(message)) notify(onWarning, message).catch(() => {});
      warned.add(message);
    },
  };
}

/** What a reader may be told about `error`. The owner hears of those that were not written for readers. */
export function readerMessage(error: unknown, owner: Owner): string {
  if (isReaderError(error)) return error.message;
  owner.error(error);
  return UNAVAILABLE;
}

/** The HTTP status that a source attached to its error, or 0. */
export function statusOf(error: unknown): number {
  return (error as { status?: number } | undefined)?.status ?? 0;
}

export function withStatus(status: number, message: string): Error {
  return Object.assign(new Error(message), { status });
}
