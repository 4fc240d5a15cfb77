import type { Lengths } from "../indexing/blog-index.js";
import type { Slot } from "../indexing/segments.js";
import type { TermTable } from "../indexing/term-table.js";
import { ID_RANGE } from "../words/ids.js";
import type { SnapshotReader } from "./files.js";
import { bodyFile } from "./format.js";
import { listStored, snapshot } from "./source.js";
import { readTable, readTermTables } from "./stored-index.js";

/** Terms that a new snapshot is made from: a batch that was just indexed, or all of the last build. */
export interface BuildSegment extends Lengths {
  tables: TermTable[];
}

/** A body that is stored. */
export interface StoredBody {
  revision: string;
  opening?: string;
  slot: Slot<BuildSegment>;
}

/** Gives the function that finds a body of the last build by its name. Whatever is missing or damaged is built again. */
export async function openPreviousBuild(
  readFile: SnapshotReader | undefined,
): Promise<(revision: string) => Promise<StoredBody | undefined>> {
  try {
    const build = readFile && (await snapshot(readFile).stored.open());
    if (!build) return async () => undefined;
    const firstIds = build.manifest.terms.map((_, file, { length }) => (ID_RANGE / length) * file);
    const segment = { ...(await readTable(build, "lengths")), tables: await readTermTables(build, firstIds) };
    const { entries } = await listStored(build);
    const bodies = new Map(
      entries.map(({ revision = "", opening }, number) => [revision, { revision, opening, slot: { segment, number } }]),
    );
    return async (revision) => {
      const body = bodies.get(revision);
      return (
        body &&
        build.files.read(bodyFile(revision)).then(
          () => body,
          () => undefined,
        )
      );
    };
  } catch {
    return async () => undefined;
  }
}
