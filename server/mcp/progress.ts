import type { CallOptions } from "../calls/caller.ts";
import type { ProgressNotification, ProgressToken } from "./sdk.ts";

/**
 * Turns the editor's progress reports into MCP notifications. MCP requires progress to grow, so
 * reports are dropped while a later stage counts from zero again. An unknown total is left out.
 */
export function progressReporter(
  progressToken: ProgressToken | undefined,
  notify: (notification: ProgressNotification) => Promise<void>,
): CallOptions["onProgress"] {
  if (progressToken === undefined) return undefined;
  let reported = -1;
  return ({ done, total, message }) => {
    if (done <= reported) return;
    reported = done;
    const params = { progressToken, progress: done, total: total || undefined, message };
    void notify({ method: "notifications/progress", params }).catch(() => {});
  };
}
