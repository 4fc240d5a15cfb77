import pLimit from "p-limit";

const CONCURRENT_TASKS = 8;
const MANY_ITEMS = 2000;

/** A Worker allows no timer while it starts, and then there is no other request to wait for. */
const nextTurn = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve)).catch(() => {});

/** Lets other requests run between two passes over a blog's items, if there are many. */
export function pauseIfMany(items: number): Promise<unknown> | undefined {
  return items > MANY_ITEMS ? nextTurn() : undefined;
}

/** For long jobs. Awaiting the returned function lets other requests run whenever the job has held the thread a while. */
export function createPacer(busyMs = 20): () => Promise<unknown> | undefined {
  let pauseAt = Date.now() + busyMs;
  let pause: Promise<unknown> | undefined;
  function resume(): void {
    pause = undefined;
    pauseAt = Date.now() + busyMs;
  }
  return () => {
    if (!pause && Date.now() >= pauseAt) pause = nextTurn().then(resume);
    return pause;
  };
}

/** Maps the values a few at a time, with pauses for other requests. Stops at the first failure. */
export async function mapPaced<In, Out>(
  values: In[],
  work: (value: In) => Promise<Out>,
  pace = createPacer(),
): Promise<Out[]> {
  const limit = pLimit(CONCURRENT_TASKS);
  try {
    return await limit.map(values, async (value) => {
      await pace();
      return work(value);
    });
  } finally {
    limit.clearQueue();
  }
}
