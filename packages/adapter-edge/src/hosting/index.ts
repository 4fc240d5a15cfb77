export { type Assets, assetIndex } from "./assets.js";
export { type OwnSite, withDefaults } from "./defaults.js";
export { type Environment, type HostOptions, type HostSettings, optionsFrom } from "./options.js";
export { cloudflareVisitor, netlifyVisitor, vercelAddress, vercelVisitor } from "./platforms.js";
