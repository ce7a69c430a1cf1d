import type { errors } from "./errors.ts";

export interface Format {
  /** Matches the whole text, and means the same in JavaScript and in Godot's PCRE2. */
  pattern: string;
  code: keyof typeof errors;
  /** Completes the sentence "… must be". */
  expected: string;
}

// PCRE2's `$` also matches before a final line break.
const end = String.raw`(?![\s\S])`;
const whole = (pattern: string) => `^(?:${pattern})${end}`;
const component = (excluded: string) => String.raw`(?!\.\.?(?:/|${end}))[^/:\\${excluded}]+`;
const nodeName = component("%");
const fileName = component(String.raw`\x00-\x1f`);

export const formats = {
  node_path: {
    pattern: whole(String.raw`\.|${nodeName}(?:/${nodeName})*`),
    code: "INVALID_PATH",
    expected:
      'a path from the scene root such as "Player/Sprite2D", or "." for the root: ' +
      'no leading slash, "..", "%", ":", backslash or empty part',
  },
  file_path: {
    pattern: whole(`uid://[a-z0-9]+|res://(?:${fileName}(?:/${fileName})*/?)?`),
    code: "INVALID_PATH",
    expected: 'a res:// or uid:// path inside the project, with no "..", backslash or empty part',
  },
  node_name: {
    pattern: whole(String.raw`[^./:@%"\\\x00-\x1f]+`),
    code: "INVALID_ARGUMENT",
    expected: 'a node name, without . / : @ % " or a backslash',
  },
  window_size: {
    pattern: whole("[1-9][0-9]{1,3}x[1-9][0-9]{1,3}"),
    code: "INVALID_ARGUMENT",
    expected: 'a width and a height from 10 to 9999, such as "1280x720"',
  },
  locale: {
    pattern: whole("[A-Za-z]{2,3}(?:[_-][A-Za-z0-9]{2,8}){0,3}"),
    code: "INVALID_ARGUMENT",
    expected: 'a locale such as "de" or "pt_BR"',
  },
  client_config: {
    pattern: whole(
      String.raw`(?:.*/)?(?:\.?mcp(?:_config)?\.json|opencode\.jsonc?|\.(?:vscode|zed)/settings\.json|` +
        String.raw`\.(?:claude|codex|continue|cursor|devin|gemini|hermes|kiro|roo|windsurf)/.*\.(?:jsonc?|toml|ya?ml))`,
    ),
    code: "ACCESS_DENIED",
    expected: "the path, in lower case, of a file that tells an MCP client which programs to run",
  },
  bridge_url: {
    pattern: whole(String.raw`ws://(?:127\.0\.0\.1|\[::1\]):[1-9][0-9]{0,4}`),
    code: "PROTOCOL_ERROR",
    expected: "exactly ws://127.0.0.1:<port> or ws://[::1]:<port>",
  },
  uuid: {
    pattern: whole("[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"),
    code: "PROTOCOL_ERROR",
    expected: "a UUID in lower case",
  },
  hex256: {
    pattern: whole("[0-9a-f]{64}"),
    code: "PROTOCOL_ERROR",
    expected: "64 hexadecimal digits in lower case",
  },
} satisfies Record<string, Format>;
