const STEPS = 10;

/**
 * Settles as `work` does, or rejects with `late()` after `ms`. The work itself goes on. Time passes in steps, so that
 * however long this thread is kept busy, as by indexing, it costs one step and is not blamed on the work.
 */
export function within<T>(ms: number, work: Promise<T>, late: () => Error): Promise<T> {
  return new Promise((resolve, reject) => {
    let steps = 0;
    let timer = setTimeout(function step() {
      if (++steps < STEPS) timer = setTimeout(step, ms / STEPS);
      else reject(late());
    }, ms / STEPS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
