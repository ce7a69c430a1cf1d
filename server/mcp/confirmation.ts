import type { Deadline } from "../calls/deadline.ts";
import type { Answer } from "../calls/exchange.ts";
import type { Server } from "./sdk.ts";

// Of the call's time, this much is kept for doing what the person agrees to.
const workMs = 15_000;

/**
 * Asks the person about a call that needs `confirm`, and repeats the call if they agree. Without
 * an answer the refusal stands, and the model can ask in the chat.
 */
export async function askPerson(
  server: Server,
  tool: string,
  refusal: Answer,
  repeatConfirmed: () => Promise<Answer>,
  { signal, deadline }: { signal: AbortSignal; deadline: Deadline },
): Promise<Answer> {
  const timeout = deadline.leftMs - workMs;
  if (timeout <= 0) return refusal;
  const { result } = refusal;
  const question = {
    message: `The assistant's call of ${tool} needs your confirmation. ${result.message}`,
    requestedSchema: {
      type: "object" as const,
      properties: { confirm: { type: "boolean" as const, title: "Go ahead" } },
      required: ["confirm"],
    },
  };
  const reply = await server.elicitInput(question, { signal, timeout }).catch(() => undefined);
  if (!reply || reply.action === "cancel") return refusal;
  if (reply.action === "accept" && reply.content?.confirm === true) return repeatConfirmed();
  const message = "The user was asked, and said no. Nothing changed. Do not repeat the call with confirm.";
  return { result: { ...result, code: "ACCESS_DENIED", message } };
}
