import blogmcp from "blogmcp/convex";
import { httpRouter } from "convex/server";
import { httpAction } from "./_generated/server";

const http = httpRouter();

blogmcp({ url: "https://example.com" }).addHttpRoutes(http, httpAction);

export default http;
