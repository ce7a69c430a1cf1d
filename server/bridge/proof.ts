import { createHmac, timingSafeEqual } from "node:crypto";
import { constants, protocolVersion } from "../generated/constants.ts";

export interface ProofInput {
  secret: string;
  /** In its canonical form. */
  root: string;
  serverNonce: string;
  editorNonce: string;
}

export function proof(role: "editor" | "server", input: ProofInput): string {
  const lines = [
    constants.proof_domain,
    role,
    protocolVersion,
    input.serverNonce,
    input.editorNonce,
    input.root,
  ];
  return createHmac("sha256", input.secret).update(lines.join("\n")).digest("hex");
}

/** `timingSafeEqual` needs equal lengths. The frame's schema has made sure of 64 hexadecimal digits. */
export const sameProof = (left: string, right: string) =>
  timingSafeEqual(Buffer.from(left), Buffer.from(right));
