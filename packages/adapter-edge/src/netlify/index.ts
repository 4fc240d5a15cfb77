import { type Blog, createBlogMcp } from "@blogmcp/core";
import { withDefaults } from "../hosting/defaults.js";
import { type Configure, type Environment, type HostSettings, optionsFrom } from "../hosting/options.js";
import { netlifyVisitor } from "../hosting/platforms.js";

declare const Netlify: { env: { toObject(): Environment } };

/** The part of Netlify's `Context` that is used. */
export interface NetlifyContext {
  ip: string;
  site: { url?: string };
  waitUntil(work: Promise<unknown>): void;
}

export type NetlifyHandler<Reply> = (request: Request, context: NetlifyContext) => Promise<Reply>;

/** A value for `config.rateLimit`. */
export interface RateRule {
  windowLimit: number;
  windowSize: number;
  /** Netlify reads anything but an array as "domain", which is one count for all readers. */
  aggregateBy: ["ip", "domain"];
}

/** 50 requests a minute for each address, counted by Netlify. It acts before any key or platform is recognised. */
export const ADDRESS_RULE: RateRule = { windowLimit: 50, windowSize: 60, aggregateBy: ["ip", "domain"] };

/** For use with a Redis store: a cap on each address that leaves room for a key's full burst and minute. */
export const OUTER_RULE: RateRule = { ...ADDRESS_RULE, windowLimit: 2000 };

/**
 * The default export of a Function or an Edge Function. Its `config.path` chooses what reaches it.
 * @example export default blogmcp();
 */
export function blogmcp(settings: HostSettings = {}): NetlifyHandler<Response | undefined> {
  // Only at the edge, which runs on Deno, can a request be passed on to the site.
  const create = "Deno" in globalThis ? edgeFunction : nodeFunction;
  return create((env) => withDefaults(optionsFrom(settings, env), env, { address: env.URL }));
}

/** An Edge Function with exactly the options that you give. A route that is not ours goes on to the site. */
export function edgeFunction(configure: Configure): NetlifyHandler<Response | undefined> {
  const blog = onFirstUse(configure);
  return async (request, context) => blog(context).handle(request, netlifyVisitor(request, context));
}

/** A Function with exactly the options that you give. It runs on Node, and can read a snapshot's folder. */
export function nodeFunction(configure: Configure): NetlifyHandler<Response> {
  const blog = onFirstUse(configure);
  return async (request, context) => blog(context).fetch(request, netlifyVisitor(request, context));
}

/** Netlify's build imports the function to read its `config`, without the variables that it will run with. */
function onFirstUse(configure: Configure): (context: NetlifyContext) => Blog {
  let blog: Blog | undefined;
  return ({ site }) => {
    blog ??= createBlogMcp(configure({ URL: site.url, ...Netlify.env.toObject() }));
    return blog;
  };
}

export default blogmcp;
