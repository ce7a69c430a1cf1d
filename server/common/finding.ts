import type { Cause } from "../../schema/causes.ts";

/** One reason that the editor cannot be used. The message names the fix. */
export interface Finding {
  cause: Cause;
  message: string;
}
