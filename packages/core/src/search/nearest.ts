import { distance } from "fastest-levenshtein";

const COMPARED = 32;

/** The positions of up to five names that are like `typed`, the most alike first. */
export function nearestNames(typed: string, names: string[]): number[] {
  const wanted = typed.slice(0, COMPARED);
  const tolerance = wanted.length / 3;
  const near: { at: number; gap: number }[] = [];
  names.forEach((name, at) => {
    const contains = wanted.length > 2 && name.includes(wanted);
    if (!contains && Math.abs(Math.min(name.length, COMPARED) - wanted.length) > tolerance) return;
    const gap = name === wanted ? 0 : contains ? 1 : distance(name.slice(0, COMPARED), wanted);
    if (gap <= tolerance) near.push({ at, gap });
  });
  return near
    .sort((a, b) => a.gap - b.gap)
    .slice(0, 5)
    .map(({ at }) => at);
}
