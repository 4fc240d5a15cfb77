import type { AnyNode, ChildNode, ParentNode } from "domhandler";
import { css, find, remove } from "./dom.js";

export const LOCKED = "password-protected or for members only";

/** The notices of Ghost, Substack and WordPress's membership plugins, whose servers send nothing of the paid part. */
const NOTICES =
  `gh-post-upgrade-cta jetpack-subscribe-paywall pmpro_content_message mepr-unauthorized-message rcp_restricted
  wc-memberships-restriction-message leaky_paywall_message_wrap swpm-more-tag-not-logged-in patreon-locked-content-message
  memberful-global-marketing-content`.split(/\s+/);
export const PAYWALL_NOTICE = css(`[data-testid=paywall], .${NOTICES.join(", .")}`);
const NAMES_NOTICE = new RegExp(`(?:class|testid)=[^<>=]{0,300}?(?:paywall|${NOTICES.join("|")})`);

/** Saves parsing the HTML that has none. */
export const mayHavePaywall = (html: string): boolean => NAMES_NOTICE.test(html);

function after(node: AnyNode, within: ParentNode): ChildNode[] {
  const { parent } = node;
  if (node === within || !parent) return [];
  return [...parent.children.slice(parent.children.indexOf(node as ChildNode) + 1), ...after(parent, within)];
}

/**
 * Ends a post where its paid part begins: at a notice, or at an element with one of `paidClasses`.
 * Returns what it removed, which is nothing if the post has no such place.
 */
export function cutAtPaywall(post: ParentNode, paidClasses: string[] = []): ChildNode[] {
  const isPaid = (classes = ""): boolean => paidClasses.some((name) => classes.split(/\s+/).includes(name));
  const wall = find(post, (element) => PAYWALL_NOTICE.matches(element) || isPaid(element.attribs.class));
  const paid = wall ? [wall, ...after(wall, post)] : [];
  remove(paid);
  return paid;
}
