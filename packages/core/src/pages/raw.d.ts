// Files from ./browser as text. See bundling/browser-code.ts.

declare module "*?raw" {
  const text: string;
  export default text;
}

declare module "*?modules" {
  const modules: Record<string, string>;
  export default modules;
}
