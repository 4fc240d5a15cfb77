const FIRST_SLOTS = 1024;

/**
 * Remembers a value for each distinct run of text. Unlike a `Map`, it needs no string to be cut out and compared for each
 * word of a post, which was a tenth of a build. Runs are told apart by 64 bits of hash.
 */
export class WordCache<Value> {
  size = 0;
  /** Three numbers a slot: the two halves of the hash, and the value's place counted from 1. */
  #slots = new Int32Array(3 * FIRST_SLOTS);
  #values: Value[] = [];
  #create: (written: string) => Value;

  constructor(create: (written: string) => Value) {
    this.#create = create;
  }

  get(text: string, start: number, end: number): Value {
    let low = 0x811c9dc5 | 0;
    let high = end - start;
    for (let i = start; i < end; i++) {
      low = Math.imul(low ^ text.charCodeAt(i), 0x9e3779b1);
      low ^= low >>> 15;
      high = Math.imul(high + low, 0x85ebca6b);
      high ^= high >>> 13;
    }
    const at = findSlot(this.#slots, low, high);
    const place = this.#slots[at + 2] as number;
    return place > 0 ? (this.#values[place - 1] as Value) : this.#add(text.slice(start, end), at, low, high);
  }

  #add(written: string, at: number, low: number, high: number): Value {
    const value = this.#create(written);
    this.size = this.#values.push(value);
    fill(this.#slots, at, low, high, this.size);
    // At most half of the slots are used, so that a search for one ends soon.
    if (this.size * 6 > this.#slots.length) this.#slots = doubled(this.#slots);
    return value;
  }
}

/** The slot that has this hash, or else the free one that it would take. */
function findSlot(slots: Int32Array, low: number, high: number): number {
  let at = 3 * (high & (slots.length / 3 - 1));
  while (slots[at + 2] !== 0 && (slots[at] !== low || slots[at + 1] !== high)) at = at + 3 < slots.length ? at + 3 : 0;
  return at;
}

function fill(slots: Int32Array, at: number, low: number, high: number, place: number): void {
  slots[at] = low;
  slots[at + 1] = high;
  slots[at + 2] = place;
}

function doubled(slots: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(2 * slots.length);
  for (let at = 0; at < slots.length; at += 3) {
    const low = slots[at] as number;
    const high = slots[at + 1] as number;
    if (slots[at + 2] !== 0) fill(larger, findSlot(larger, low, high), low, high, slots[at + 2] as number);
  }
  return larger;
}
