import { computed, effect } from "@preact/signals";
import { api, Failure } from "../api/client";
import type { Session } from "./session";

const SAVE_DELAY_MS = 700;
const RETRY_MS = 3000;

/** Keeps the draft on the server too, where a deadline and the seat's other devices can find it. */
export function keepDraft({ token, desk, draft }: Session, stop: AbortSignal) {
  const stage = computed(() => (desk.value?.battle.finished ? null : desk.value?.stage));
  const isSaved = () => draft.text.value === draft.saved.value;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  /** What was written here goes to the server; failing that, what was written elsewhere comes from it. */
  const exchange = async () => {
    const [asked, text] = [stage.value, draft.text.value];
    if (!asked) return;
    if (!isSaved()) {
      await api.saveDraft(token, { stage: asked, text });
      if (stage.value === asked) draft.markSaved(text);
    } else if (desk.value?.battle.you?.sealed === null && !stop.aborted) {
      const kept = await api.draft(token);
      if (kept.stage !== stage.value || !isSaved()) return;
      // Nothing that is written here gives way to a blank.
      if (kept.text) draft.adopt(kept.text);
      else draft.markSaved("");
    }
  };
  const schedule = (delayMs: number) => {
    const retry = (error: unknown) => Failure.from(error).offline && !stop.aborted && schedule(RETRY_MS);
    clearTimeout(timer);
    timer = setTimeout(() => {
      queue = queue.then(exchange).catch(retry);
    }, delayMs);
  };

  const disposers = [
    effect(() => void (stage.value && schedule(0))),
    effect(() => void (isSaved() || schedule(SAVE_DELAY_MS))),
  ];
  addEventListener("visibilitychange", () => schedule(0), { signal: stop });
  stop.addEventListener("abort", () => {
    for (const dispose of disposers) dispose();
  });
}
