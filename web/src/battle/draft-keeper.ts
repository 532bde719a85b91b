import { computed, effect } from "@preact/signals";
import { api, Failure } from "../api/client";
import type { Session } from "./session";

const SAVE_DELAY_MS = 700;

/** Keeps the draft on the server too, where a deadline and the seat's other devices can find it. */
export function keepDraft({ token, desk, draft }: Session, stop: AbortSignal) {
  const stage = computed(() => (desk.value?.battle.finished ? null : desk.value?.stage));
  const isSaved = () => draft.text.value === draft.saved.value;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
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
  const attempt = async () => {
    const failure = await exchange().then(() => undefined, Failure.from);
    if (!failure?.passing) failures = 0;
    else if (!stop.aborted) schedule(failure.pauseMs(failures++));
  };
  const schedule = (delayMs: number) => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      queue = queue.then(attempt);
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
