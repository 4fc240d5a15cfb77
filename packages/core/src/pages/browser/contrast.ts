// Some dark sites colour only their paragraphs and headings, so what an element inherits there is black.

const MIN_CONTRAST = 4.5;

/** Leaves `box` the colour that it inherits if that can be read, and otherwise gives it one that can. */
export function keepReadable(box: HTMLElement, host: HTMLElement): void {
  /** The browser turns a colour of any notation into `color(srgb r g b / a)`. */
  function measure(color: string): { luminance: number; alpha: number } {
    box.style.color = `color-mix(in srgb,${color},${color})`;
    const [r = 0, g = 0, b = 0, alpha = 1] =
      getComputedStyle(box)
        .color.match(/-?[\d.]+(e-\d+)?/g)
        ?.map(Number) ?? [];
    const linear = (value: number): number => Math.max(value, 0) ** 2.2;
    return { luminance: 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b), alpha };
  }

  /** `undefined` for a picture or a gradient. */
  function backgroundLuminance(): number | undefined {
    for (let node: HTMLElement | null = box; node; node = node === box ? host : node.parentElement) {
      const { backgroundColor, backgroundImage } = getComputedStyle(node);
      const { luminance, alpha } = measure(backgroundColor);
      if (alpha > 0.5) return luminance;
      if (backgroundImage !== "none") return undefined;
    }
    return measure("Canvas").luminance;
  }

  const inherited = getComputedStyle(host).color;
  const paragraph = host.parentElement?.closest(":has(p)")?.querySelector("p");
  const prose = paragraph ? getComputedStyle(paragraph).color : inherited;
  const background = backgroundLuminance();
  function isReadable(color: string): boolean {
    const ratio = (measure(color).luminance + 0.05) / ((background ?? 0) + 0.05);
    return Math.max(ratio, 1 / ratio) >= MIN_CONTRAST;
  }
  const color = background === undefined ? prose : ([inherited, prose, "#fff"].find(isReadable) ?? "#000");
  box.style.color = color === inherited ? "" : color;
}

/**
 * Sites switch themes by the reader's setting, or by an attribute of `<html>` or `<body>`, and some fade between them.
 * Gives the function that stops listening.
 */
export function onThemeChange(listener: () => void): () => void {
  const controller = new AbortController();
  const { signal } = controller;
  const observer = new MutationObserver(listener);
  for (const node of document.querySelectorAll("html, body")) observer.observe(node, { attributes: true });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", listener, { signal });
  for (const type of ["load", "transitionend"]) addEventListener(type, listener, { signal });
  return () => {
    controller.abort();
    observer.disconnect();
  };
}
