/** Why no editor is connected, or why calls will not work as expected. */
export const causes = [
  "no_project",
  "port_taken",
  "cannot_pair",
  "addon_missing",
  "addon_disabled",
  "addon_version",
  "editor_closed",
  "editor_too_old",
  "editor_starting",
  "editor_unreachable",
  "secret_mismatch",
  "root_mismatch",
  "launch_failed",
  "paused",
  "recovered_work",
  "client_config",
  "editor_unrecognised",
] as const;

export type Cause = (typeof causes)[number];
