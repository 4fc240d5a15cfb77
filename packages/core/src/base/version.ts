import manifest from "../../package.json" with { type: "json" };

export const VERSION: string = manifest.version;

// Set by tsup.config.ts, and so absent where tests run the source.
declare const IS_RELEASE: boolean | undefined;

/** Whether `npx blogmcp` gets this package. Until it is published, that name could be anyone's. */
export const IS_ON_NPM: boolean = typeof IS_RELEASE !== "undefined" && IS_RELEASE;
