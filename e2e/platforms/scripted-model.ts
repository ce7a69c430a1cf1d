export interface Call {
  tool: string;
  args: object;
}

type Json = Record<string, unknown>;

const stream = (events: Json[]) =>
  new Response(
    events.map((it) => `${it.type ? `event: ${it.type}\n` : ""}data: ${JSON.stringify(it)}\n\n`).join(""),
    { headers: { "content-type": "text/event-stream" } },
  );

/** Every object in a request, at any depth. */
function objectsIn(json: unknown): Json[] {
  if (typeof json !== "object" || json === null) return [];
  return [json as Json, ...Object.values(json).flatMap(objectsIn)];
}

/** The part of each maker's protocol that a tool call needs. Without a call, the model ends its turn. */
const protocols = {
  anthropic: {
    results: (all: Json[]) => all.filter((it) => it.type === "tool_result").map((it) => it.content),
    answer(id: string, call?: Call) {
      const usage = { input_tokens: 1, output_tokens: 1 };
      const [content_block, delta] = call
        ? [
            { type: "tool_use", id, name: `mcp__worldkit__${call.tool}`, input: {} },
            { type: "input_json_delta", partial_json: JSON.stringify(call.args) },
          ]
        : [
            { type: "text", text: "" },
            { type: "text_delta", text: "Done." },
          ];
      return stream([
        {
          type: "message_start",
          message: { id, type: "message", role: "assistant", model: "none", content: [], usage },
        },
        { type: "content_block_start", index: 0, content_block },
        { type: "content_block_delta", index: 0, delta },
        { type: "content_block_stop", index: 0 },
        { type: "message_delta", delta: { stop_reason: call ? "tool_use" : "end_turn" }, usage },
        { type: "message_stop" },
      ]);
    },
  },
  openai: {
    results: (all: Json[]) => all.filter((it) => it.type === "function_call_output").map((it) => it.output),
    answer(id: string, call?: Call) {
      const item = call
        ? {
            type: "function_call",
            call_id: id,
            namespace: "mcp__worldkit",
            name: call.tool,
            arguments: JSON.stringify(call.args),
          }
        : { type: "message", role: "assistant", content: [{ type: "output_text", text: "Done." }] };
      return stream([
        { type: "response.created", response: { id } },
        { type: "response.output_item.done", item },
        { type: "response.completed", response: { id } },
      ]);
    },
  },
  google: {
    results: (all: Json[]) => all.flatMap((it) => (it.functionResponse as Json | undefined)?.response ?? []),
    answer(_id: string, call?: Call) {
      // Gemini CLI offers this argument with every tool.
      const args = { ...call?.args, wait_for_previous: true };
      const part = call ? { functionCall: { name: `mcp_worldkit_${call.tool}`, args } } : { text: "Done." };
      return stream([{ candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }] }]);
    },
  },
};

const textsIn = (json: unknown): string[] =>
  typeof json === "string" ? [json] : Object.values(json ?? {}).flatMap(textsIn);

/** Takes the place of a client's model, on loopback, so that a real client makes these calls with no account. */
export class ScriptedModel {
  /** The text of each call's result, as the client gave it to the model. */
  results: string[] = [];
  readonly #server;

  constructor(protocol: keyof typeof protocols, calls: Call[]) {
    const { results, answer } = protocols[protocol];
    this.#server = Bun.serve({
      hostname: "127.0.0.1",
      port: 0,
      fetch: async (request) => {
        const asksModel = /(messages|responses|streamGenerateContent)$/.test(new URL(request.url).pathname);
        if (!asksModel) return new Response("", { status: 404 });
        const body = await request.text();
        if (!body.includes("worldkit")) return answer("aside");
        this.results = results(objectsIn(JSON.parse(body))).map((it) => textsIn(it).join("\n"));
        return answer(`call_${this.results.length}`, calls[this.results.length]);
      },
    });
  }

  get url(): string {
    return this.#server.url.origin;
  }

  stop(): void {
    this.#server.stop(true);
  }
}
