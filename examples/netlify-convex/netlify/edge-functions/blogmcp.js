import { convex } from "blogmcp/convex";
import blogmcp, { ADDRESS_RULE } from "blogmcp/netlify";

// `URL` is the site's main address, which Netlify supplies.
export default blogmcp((env) => ({ url: env.URL, source: convex(env.CONVEX_URL || env.VITE_CONVEX_URL) }));

export const config = {
  path: [
    "/mcp",
    "/mcp/*",
    "/ai",
    "/ai/*",
    "/.well-known/ai-catalog.json",
    "/.well-known/ard.json",
    "/.well-known/oauth-*",
  ],
  rateLimit: ADDRESS_RULE,
};
