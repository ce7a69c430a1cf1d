import { fromJsonText, isObject } from "../common/json.ts";
import { limits } from "../generated/constants.ts";
import { type Line, LineReader } from "./line-reader.ts";
import {
  type CallToolResult,
  ErrorCode,
  type JSONRPCMessage,
  JSONRPCMessageSchema,
  type Transport,
} from "./sdk.ts";

/**
 * MCP on stdin and stdout, where every request gets an answer. The SDK's transport drops a message
 * that it cannot read without a word, and stops reading for good after one that is too long.
 */
export class Stdio implements Transport {
  onmessage?: Transport["onmessage"];
  onclose?: () => void;
  readonly #lines = new LineReader(limits.message_bytes);

  constructor(private readonly tooLarge: (message: string) => CallToolResult) {}

  async start(): Promise<void> {
    process.stdin.on("data", this.#read);
  }

  async close(): Promise<void> {
    process.stdin.off("data", this.#read);
    this.onclose?.();
  }

  async send(message: JSONRPCMessage): Promise<void> {
    process.stdout.write(`${JSON.stringify(message)}\n`);
  }

  readonly #read = (chunk: Buffer): void => {
    for (const line of this.#lines.read(chunk)) this.#receive(line);
  };

  #receive({ text, bytes }: Line): void {
    const json = fromJsonText(text);
    if (bytes > limits.message_bytes) {
      this.#refuseSize(json, bytes);
    } else if (json !== text) {
      const { data } = JSONRPCMessageSchema.safeParse(withoutNulls(json));
      if (data) this.onmessage?.(data);
      else this.#refuse(json, ErrorCode.InvalidRequest, "Send one JSON-RPC 2.0 message on each line.");
    } else if (text.trim()) {
      this.#refuse(json, ErrorCode.ParseError, "The line is not JSON.");
    }
  }

  #refuseSize(outline: unknown, bytes: number): void {
    const message = `The message takes ${bytes} bytes; arguments may take ${limits.request_bytes}. Split the work.`;
    const id = idOf(outline);
    if (id === undefined || !isObject(outline) || outline.method !== "tools/call") {
      this.#refuse(outline, ErrorCode.InvalidRequest, message);
    } else {
      void this.send({ jsonrpc: "2.0", id, result: this.tooLarge(message) });
    }
  }

  #refuse(json: unknown, code: ErrorCode, message: string): void {
    const wantsNoAnswer =
      isObject(json) && ("method" in json ? !("id" in json) : "result" in json || "error" in json);
    if (!wantsNoAnswer) void this.send({ jsonrpc: "2.0", id: idOf(json), error: { code, message } });
  }
}

function idOf(json: unknown): string | number | undefined {
  const id = isObject(json) ? json.id : undefined;
  return typeof id === "string" || typeof id === "number" ? id : undefined;
}

/** Some clients write null for `params` or `arguments` that they leave out. */
function withoutNulls(json: unknown): unknown {
  if (!isObject(json)) return json;
  if (json.params === null) delete json.params;
  if (isObject(json.params) && json.params.arguments === null) delete json.params.arguments;
  return json;
}
