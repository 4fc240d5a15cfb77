/** Moves the HTML in a shortcode back to the shortcode's own indent, where it cannot be taken for indented code. */
export function dedentHtml(children: string): string {
  const indent = /^[ \t]*\n([ \t]+)</.exec(children)?.[1];
  if (!indent) return children;
  const margin = children.slice(children.lastIndexOf("\n") + 1);
  return children.replaceAll(`\n${indent}`, `\n${margin.trim() ? "" : margin}`);
}

/** MDX has no indented code, so the indentation of a component's children must not turn them into it. */
export function dedent(text: string): string {
  let margin = 0;
  let inList = false;
  let fence: string | undefined;
  const lines = text.split("\n").map((line) => {
    const content = line.trimStart();
    const indent = line.length - content.length;
    if (fence) {
      if (content.startsWith(fence) && /^([`~])\1*\s*$/.test(content)) fence = undefined;
    } else if (content) {
      if (!inList || indent < margin) margin = indent;
      inList = /^([-*+]|\d+[.)]|\[\^[^\]]*\]:) /.test(content) || (inList && indent > margin);
      fence = /^(?:(?:[-*+]|\d+[.)]) +)?(`{3,}(?=[^`]*$)|~{3,})/.exec(content)?.[1];
    } else return "";
    return line.slice(Math.min(margin, indent));
  });
  return lines.join("\n");
}
