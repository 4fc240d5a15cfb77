import {
  addImport,
  type Code,
  exported,
  inStyleOf,
  parseCode,
  splice,
  startOf,
  textOf,
  UnknownShape,
} from "../edit/code.js";
import type { Plan } from "../plan.js";
import type { Site } from "../site.js";
import { type Host, inlineSettings } from "./host.js";

const ROUTER = "convex/http.ts";
const MODULE = "blogmcp/convex";

/** Where a markdown-site says it is served from. Older ones do not say. */
export function hostingOf(site: Site, plan: Plan): "convex" | "netlify" | undefined {
  const mode = /\bhosting:\s*\{[^}]*?^[^/\n]*\bmode:\s*["'](convex|netlify)/ms.exec(
    plan.read("src/config/siteConfig.ts") ?? "",
  )?.[1];
  const hasPackage = ["self-hosting", "static-hosting"].some((name) => site.uses(`@convex-dev/${name}`));
  return (mode as "convex" | "netlify" | undefined) ?? (hasPackage ? "convex" : undefined);
}

/** Last, since it leaves alone the routes that the site has by then. */
function addRoutes(code: Code, call: (router: string) => string): string {
  const router = exported(code);
  const statement = code.program.body.find(({ type }) => type === "ExportDefaultDeclaration");
  if (router.type !== "Identifier" || !statement) throw new UnknownShape("its router has no name");
  const at = startOf(statement);
  const text = splice(code.text, at, at, `${inStyleOf(code, call(textOf(code, router)))}\n\n`);
  const hasAction = code.program.body.some(
    (node) => node.type === "ImportDeclaration" && /\bhttpAction\b/.test(textOf(code, node)),
  );
  return addImport(
    parseCode(hasAction ? text : addImport(parseCode(text), "{ httpAction }", "./_generated/server")),
    "blogmcp",
    MODULE,
  );
}

export const convex: Host = {
  title: "an HTTP action in the site's Convex deployment",
  hasOwnContent: true,
  readsConvex: true,
  runsInSite: true,
  add(setup) {
    const { plan } = setup;
    const text =
      plan.read(ROUTER) ??
      'import { httpRouter } from "convex/server";\n\nconst http = httpRouter();\n\nexport default http;\n';
    const options = inlineSettings(setup, ROUTER, text.includes(MODULE)).join(", ");
    const call = (router: string): string =>
      `blogmcp(${options && `{ ${options} }`}).addHttpRoutes(${router}, httpAction);`;
    try {
      if (!text.includes(MODULE)) plan.write(ROUTER, addRoutes(parseCode(text), call));
    } catch (error) {
      if (!(error instanceof UnknownShape)) throw error;
      plan.leave(
        `Add this to ${ROUTER}, which init cannot edit (${error.message}):`,
        `import blogmcp from "${MODULE}";`,
        call("http"),
      );
    }
    if (/\bpath:\s*["']\/mcp["']/.test(text)) plan.leave(`Delete the site's own /mcp route from ${ROUTER}.`);
    plan.leave(
      "If readers know the site by a domain of its own, set SITE_URL in the deployment. Then deploy:",
      "npx convex deploy",
    );
  },
};
