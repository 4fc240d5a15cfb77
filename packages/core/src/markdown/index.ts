export { readAttributes } from "./elements.js";
export { removeUnusedFootnotes } from "./footnotes.js";
export { type Link, rewriteLinks } from "./links.js";
export { MATH } from "./math.js";
export { maskCode } from "./scan.js";
export { hidesContent, isStyledAway, removeUnseen } from "./unseen.js";
export { codeSpan, fence, link, smallDigits } from "./write.js";
