import { writeSnapshot } from "@blogmcp/adapter-node";
import { checkOptions, type SnapshotOptions, type SnapshotReport } from "@blogmcp/core";
import { printNotice } from "./blog-options.js";

const PROGRESS_EVERY_MS = 2000;

/** Writes a snapshot, and tells the owner how far it is and what it had to leave out. */
export async function buildAndReport(folder: string, options: SnapshotOptions): Promise<SnapshotReport> {
  const { strict: _, ...blogOptions } = options;
  checkOptions(blogOptions);
  let progress = "Listing the posts…";
  const timer = setInterval(() => printNotice(progress), PROGRESS_EVERY_MS);
  const onProgress = (done: number, total: number): void => {
    progress = `Read ${done} of ${total}`;
  };
  const report = await writeSnapshot(folder, { ...options, onProgress }).finally(() => clearInterval(timer));
  if (report.nextDue) {
    printNotice(
      `${report.nextDue.url} is due at ${new Date(report.nextDue.publishAt).toISOString()}. Build again then.`,
    );
  }
  return report;
}
