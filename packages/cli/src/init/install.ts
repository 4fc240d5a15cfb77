import { spawnSync } from "node:child_process";
import { detectPackageManager } from "nypm";
import type { Plan } from "./plan.js";

/** The site's package manager. */
export interface Manager {
  name: string;
  /** Installs from the lockfile, on a runner that has only Node. */
  cleanInstall: string;
  /** It runs `postbuild` after `build`. */
  hasPostScripts: boolean;
  /** Says whether it succeeded. */
  install(): boolean;
}

const ENVIRONMENT = {
  // pnpm would fail over the site's other packages, whose build scripts it has not been told to allow or refuse.
  pnpm_config_strict_dep_builds: "false",
  // Where CI is set, these two refuse to update the lockfile.
  pnpm_config_frozen_lockfile: "false",
  YARN_ENABLE_IMMUTABLE_INSTALLS: "false",
};

export async function findManager(root: string, plan: Plan): Promise<Manager> {
  const options = { includeParentDirs: true, ignoreArgv: true };
  // Unlike npm, the library cannot read a package.json that starts with a byte order mark.
  const found = await detectPackageManager(root, options).catch(() =>
    detectPackageManager(root, { ...options, ignorePackageJSON: true }),
  );
  const { name = "npm", version, majorVersion } = found ?? {};
  const isModernYarn = name === "yarn" && Number(majorVersion) > 1;
  const program =
    name === "npm" ? name : isModernYarn ? "corepack yarn" : `npx --yes ${name}${version ? `@${version}` : ""}`;
  // npm ci fails where the lockfile is kept out of the repository. In CI, the others hold to one by themselves.
  const hasNoLockfile = /^\/?package-lock(\.json| *= *false)/m.test(
    `${plan.read(".gitignore")}\n${plan.read(".npmrc")}`,
  );
  const cleanInstall = `${program} ${name === "npm" && !hasNoLockfile ? "ci" : "install"}`;
  return {
    name,
    cleanInstall,
    hasPostScripts: !isModernYarn,
    install: () =>
      spawnSync(`${name} install`, {
        cwd: root,
        env: { ...process.env, ...ENVIRONMENT },
        shell: true,
        stdio: "inherit",
      }).status === 0,
  };
}
