import blogmcp from "blogmcp/cloudflare";

export default blogmcp({ site: "https://example.com" });
