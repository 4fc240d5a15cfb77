const FILTER_BITS = 23;

/** A map from runs. Nearly every run that it is asked about is not in it, and a table of bits says so at less cost. */
export class RunMap<Value> extends Map<number, Value> {
  readonly #filter = new Uint8Array(2 ** (FILTER_BITS - 3));

  override set(run: number, value: Value): this {
    const bit = run >>> (32 - FILTER_BITS);
    (this.#filter[bit >>> 3] as number) |= 1 << (bit & 7);
    return super.set(run, value);
  }

  /** Those of the runs that are keys. */
  keysIn(...lists: Int32Array[]): number[] {
    const [filter, keys] = [this.#filter, [] as number[]];
    for (const runs of this.size > 0 ? lists : []) {
      for (let at = 0; at < runs.length; at++) {
        const run = runs[at] as number;
        const bit = run >>> (32 - FILTER_BITS);
        if ((filter[bit >>> 3] as number) & (1 << (bit & 7)) && this.has(run)) keys.push(run);
      }
    }
    return keys;
  }

  setAll(value: Value, ...lists: Int32Array[]): void {
    for (const runs of lists) for (const run of runs) this.set(run, value);
  }
}
