// Importing this in any TypeScript file lets TSX hold the widget's element.
export {};

// @ts-expect-error React's types are the site's, not ours.
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "blogmcp-ask": { series?: string; url?: string; className?: string };
    }
  }
}
