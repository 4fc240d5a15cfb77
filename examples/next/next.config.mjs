import { withBlogmcp } from "blogmcp/next";

export default withBlogmcp({});
