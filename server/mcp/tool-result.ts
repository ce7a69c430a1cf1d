import type { Answer } from "../calls/exchange.ts";
import type { CallToolResult } from "./sdk.ts";

/**
 * Some clients show only the text and others only `structuredContent`, so each holds the whole
 * answer. Errors and pictures get no `structuredContent`, since those clients would then hide them.
 */
export function toToolResult({ result, images = [] }: Answer): CallToolResult {
  const content: CallToolResult["content"] = [
    { type: "text", text: JSON.stringify(result) },
    ...images.map(({ base64, mime_type }) => ({ type: "image" as const, data: base64, mimeType: mime_type })),
  ];
  if (!result.ok) return { content, isError: true };
  return images.length > 0 ? { content } : { content, structuredContent: result };
}
