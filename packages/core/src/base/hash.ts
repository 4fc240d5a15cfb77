/** A 53-bit hash: the most that a number holds exactly. It names search terms, so changing it changes the snapshot format. */
export function hash(text: string): number {
  let low = 0x811c9dc5;
  let high = text.length;
  for (let i = 0; i < text.length; i++) {
    low = Math.imul(low ^ text.charCodeAt(i), 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high + low, 0x85ebca6b);
    high ^= high >>> 13;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/** A short name for this exact text. */
export function digest(text: string): string {
  return hash(text).toString(36);
}
