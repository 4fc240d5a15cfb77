import { getHomepage } from "./homepage.js";
import { listPages, listPosts, listSeries } from "./lists.js";
import { exportAll, getPage, getPost } from "./read.js";
import { searchContent } from "./search-content.js";
import type { Tool } from "./tool.js";

export const TOOLS: Tool[] = [
  searchContent,
  getPost,
  getPage,
  listPosts,
  listPages,
  listSeries,
  getHomepage,
  exportAll,
];
