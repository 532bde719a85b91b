import { json } from "../api/client";
import type { Block, Pasted, SandboxPart, SandboxTrial, Tried } from "../api/types.gen";

export const sandbox = {
  parts: (token: string, signal: AbortSignal) => json<SandboxPart[]>("internal/sandbox", { token, signal }),
  preview: (token: string, body: Pasted, signal: AbortSignal) =>
    json<Block[]>("internal/sandbox/preview", { token, body, signal }),
  play: (token: string, body: SandboxTrial) => json<Tried>("internal/sandbox/play", { token, body }),
};
