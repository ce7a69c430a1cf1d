import type { Bridge } from "../bridge/bridge.ts";
import type { Finding } from "../common/finding.ts";
import type { Config } from "../config/config.ts";
import { notices, whyDisconnected } from "../diagnosis/diagnose.ts";
import { limits, protocolVersion, version } from "../generated/constants.ts";
import type { Envelope } from "../generated/frames.ts";

const busy = "The editor is connected but busy: it is loading, importing or frozen. Try again shortly.";
const paused: Finding = {
  cause: "paused",
  message: "The user has paused all assistants. They can resume in the editor's WorldKit dock.",
};

const unrecognised = (lost: string[]): Finding => ({
  cause: "editor_unrecognised",
  message: `The addon does not recognise these parts of this Godot. ${lost.join(" ")} Update worldkit-mcp, or use Godot 4.6.`,
});

const messagesOf = (findings: Finding[]) => findings.map(({ message }) => message);

export const disconnectedMessage = (bridge: Bridge) => messagesOf(whyDisconnected(bridge)).join(" ");

/** The reply to `worldkit_status`: what the server knows, merged with the editor's answer if it gave one. */
export function statusEnvelope(config: Config, bridge: Bridge, fromEditor?: Envelope): Envelope {
  const { session } = bridge;
  const allowed = fromEditor?.data.capabilities as string[] | undefined;
  const capabilities = config.tools
    .map(({ listing }) => listing.name)
    .filter((name) => allowed?.includes(name) ?? true);
  const obstacles = session ? [] : whyDisconnected(bridge);
  const lost = fromEditor?.data.lost_features as string[] | undefined;
  const noticed = [
    ...(fromEditor?.data.paused ? [paused] : []),
    ...(lost ? [unrecognised(lost)] : []),
    ...notices(bridge),
  ];
  const diagnosis = [...obstacles, ...noticed];
  const warnings = [...(fromEditor?.warnings ?? []), ...messagesOf(noticed)];
  return {
    ok: true,
    code: "OK",
    message: fromEditor?.message ?? (session ? busy : messagesOf(obstacles).join(" ")),
    data: {
      connected: session !== undefined,
      ...(session && {
        busy: !fromEditor,
        session_id: session.editor.session_id,
        godot_version: session.editor.godot_version,
        addon_version: session.editor.addon_version,
      }),
      protocol_version: protocolVersion,
      access: config.access,
      limits,
      ...fromEditor?.data,
      project_root: bridge.root,
      server_version: version,
      capabilities,
      ...(diagnosis.length > 0 && { diagnosis }),
    },
    ...(warnings.length > 0 && { warnings }),
    context: session?.context ?? { mode: "disconnected" },
  };
}
