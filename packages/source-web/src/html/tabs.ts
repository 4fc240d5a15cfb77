import type { Element } from "domhandler";
import { nextElementSibling, prevElementSibling } from "domutils";
import { create, css, parentOf, setChildren, textOf } from "./dom.js";

interface Tab {
  element: Element;
  isShown: boolean;
}

interface Tabs {
  add(tab: Tab): void;
  /** Whether a tab so far names this element as its panel. */
  controls(element: Element): boolean;
  open(panel: Element, isIgnored: boolean): Tab | undefined;
}

const PANEL = css(
  `.tab-pane, .tab-panel, .tabs-panel, .tabbed-block, .tabcontent, .tab-item-content, .sd-tab-content, .book-tabs-content,
  .tabpanel, .tabs__panel, .tab__panel, sl-tab-panel, wa-tab-panel`,
);
/** These may as well hold all the panels. */
const PERHAPS_PANEL = css(".tab-content, .tabs-content, .tabs__content, .tab__content");
const CODE_GROUP = css(".vp-code-group > .blocks > div");
const TAB = css(
  ".tab-button, .tab-btn, .tablinks, .tabs__item, .sd-tab-label, .tabs__button, .tabs__tab, .tab-link, sl-tab, wa-tab",
);
const TAB_BAR = css(
  ".tabbed-labels, .tabs, .nav-tabs, .tab-nav, .tabs-nav, .tab-buttons, .tab, .tabs__nav, .tab-list, .tab-header, .tabset",
);
const CONTROL = css("a, button, label");
const POINTERS = ["aria-controls", "href", "data-bs-target", "data-target", "data-href"];

/** Panels that have become plain blocks, and so have lost their classes. */
const labelled = new WeakSet<Element>();

export function isPanel(element: Element): boolean {
  if (element.attribs.role === "tabpanel" || PANEL.matches(element) || CODE_GROUP.matches(element)) return true;
  const parent = element.name === "li" && parentOf(element);
  if (parent) return PERHAPS_PANEL.matches(parent);
  const isTwin = (other: Element | null): boolean => !!other && (PERHAPS_PANEL.matches(other) || labelled.has(other));
  return PERHAPS_PANEL.matches(element) && [prevElementSibling(element), nextElementSibling(element)].some(isTwin);
}

export function isTab(element: Element): boolean {
  if (element.attribs.role === "tab" || TAB.matches(element)) return true;
  const next = element.name === "label" && nextElementSibling(element);
  if (next && isPanel(next)) return true;
  const parent = CONTROL.matches(element) ? parentOf(element) : undefined;
  const bar = parent?.name === "li" && parent.attribs.role !== "tab" ? parentOf(parent) : parent;
  return bar !== undefined && TAB_BAR.matches(bar);
}

/** Pairs tabs with panels as they come in the page: by their ids where they have them, and else by their order. */
export function createTabs(): Tabs {
  let tabs: Tab[] = [];
  let opened = 0;
  const byPanel = new Map<string | undefined, Tab>();
  const byId = new Map<string | undefined, Tab>();

  return {
    add(tab) {
      const { attribs } = tab.element;
      if (opened > 0) [tabs, opened] = [[], 0];
      // A tab that holds another's markup, as `<li role="tab"><a>` does, is one tab.
      if (tabs.at(-1)?.element.parent === tab.element) tabs.pop();
      tabs.push(tab);
      if (attribs.id) byId.set(attribs.id, tab);
      for (const name of POINTERS) if (attribs[name]) byPanel.set(attribs[name].replace(/^#/, ""), tab);
    },

    controls: ({ attribs: { id } }) =>
      id !== undefined && byPanel.get(id)?.element.attribs["aria-controls"] === id && !byId.has(id),

    /** Makes the panel a plain block that begins with its tab's label. One that no tab selects is left as it is. */
    open(panel, isIgnored) {
      const next = tabs[opened++];
      const {
        id,
        title,
        "aria-labelledby": tabId,
        "data-title": named = title,
        "data-label": own = named,
      } = panel.attribs;
      // Some leave it to a script to make the tabs.
      const made = own ? { element: create("span", {}, own), isShown: true } : undefined;
      const tab = byId.get(tabId) ?? byPanel.get(id) ?? next ?? made;
      if (!tab?.isShown || isIgnored) return tab;
      const label = create("p", {}, create("b", {}, textOf(tab.element)));
      const content = create(panel.name === "li" ? "div" : panel.name, {
        class: /(?<!\S)language-\S+/.exec(panel.attribs.class ?? "")?.[0] ?? "",
      });
      setChildren(content, panel.children);
      setChildren(panel, content.children.length > 0 ? [label, content] : []);
      panel.name = "div";
      panel.attribs = {};
      labelled.add(panel);
      return tab;
    },
  };
}
