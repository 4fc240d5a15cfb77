import { openFolder } from "../files/folder.js";
import type { MarkdownOptions } from "../options.js";
import { runInTurns } from "../pace.js";
import type { GeneratorName, PROFILES } from "../profiles/index.js";
import { locateProject, type Place, projectBelow } from "./locate.js";
import { isProjectTop } from "./recognise.js";

/** The profile to read a folder with, and where. */
export interface Location {
  generator: keyof typeof PROFILES;
  projectRoot: string;
  scope: string;
}

const refusal = (message: string): Error => Object.assign(new Error(message), { status: 404 });

function refuseCode({ root, generator, command }: Place): Error {
  const build = command ? `Run "${command}" there` : "Build the site";
  return refusal(
    `Code decides what the ${generator ?? "web"} project in ${root} publishes, so markdown() cannot tell. ${build}, and use project() from "blogmcp/project" in place of markdown().`,
  );
}

function refuseUnknown({ root, scope }: Place): Error {
  return refusal(
    !scope && isProjectTop(openFolder(root))
      ? `${root} is the top of a project whose rules of publishing are not known. Name the folder of its posts, or build the site and name its output with --built.`
      : `${root} looks like a site's project that has lost its config, so what it publishes is not known. Restore the config, or build the site and name its output with --built. If the folder is only markdown, all of it public, set --generator plain.`,
  );
}

/** Finds the profile for a folder, and refuses one whose rules no profile can know. */
export async function findProject(root: string, options: MarkdownOptions): Promise<Location> {
  const place = locateProject(root, options.generator);
  if (place.rules === "code") throw refuseCode(place);
  const below = !place.generator && !place.scope && (await runInTurns(projectBelow(root)));
  if (below)
    throw refusal(
      `${below.root} is a site's project${below.generator ? ` (${below.generator})` : ""}. Give that folder's path.`,
    );
  if (place.rules === "unknown") throw refuseUnknown(place);
  return { generator: (place.generator ?? "plain") as GeneratorName, projectRoot: place.root, scope: place.scope };
}
