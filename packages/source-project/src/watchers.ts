import type { ContentSource } from "@blogmcp/core";

type Watchable = Pick<ContentSource, "watch">;

/** Watches a set of sources that may change. */
export function createWatchers() {
  const listeners = new Set<() => void>();
  const stops = new Map<Watchable, (() => void) | undefined>();
  const start = (source: Watchable) =>
    source.watch?.(() => {
      for (const listener of listeners) listener();
    });
  return {
    add: (source: Watchable) => void stops.set(source, listeners.size > 0 ? start(source) : undefined),
    remove(source: Watchable): void {
      stops.get(source)?.();
      stops.delete(source);
    },
    watch(onChange: () => void): () => void {
      if (listeners.add(onChange).size === 1) for (const source of stops.keys()) stops.set(source, start(source));
      return () => {
        if (listeners.delete(onChange) && listeners.size === 0) for (const stop of stops.values()) stop?.();
      };
    },
  };
}
