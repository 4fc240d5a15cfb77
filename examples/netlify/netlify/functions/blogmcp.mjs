import blogmcp from "blogmcp/netlify";

export default blogmcp();

export const config = {
  path: ["/mcp", "/mcp/*", "/.well-known/ai-catalog.json", "/.well-known/ard.json", "/.well-known/oauth-*"],
};
