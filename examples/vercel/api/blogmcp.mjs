import blogmcp from "blogmcp/vercel";

export default blogmcp();
