import { signal } from "@preact/signals";
import { go } from "../lib/router";
import type { Path, Value } from "./contract";
import { tableAt, withValue } from "./document";
import { type Draft, keyOf, put, take } from "./shelf";

const MOST_STEPS = 200;

/** A scenario that is being edited, and the steps that led to it. Every change goes straight to the shelf. */
export class Work {
  readonly history;
  /** The browser's storage is full or forbidden. */
  readonly unsaved = signal(false);
  private step?: string;
  private inEvent = false;

  constructor(
    readonly id: string,
    draft: Draft,
  ) {
    this.history = signal({ past: [] as Draft[], now: draft, future: [] as Draft[] });
  }

  get draft(): Draft {
    return this.history.value.now;
  }

  set = (path: Path, value: Value | undefined, step?: string) => {
    const { document, comments } = this.draft;
    this.change({ document: tableAt(withValue(document, path, value), []), comments }, step);
  };

  change(draft: Draft, step?: string) {
    const { past, now } = this.history.value;
    if (JSON.stringify(draft) === JSON.stringify(now)) return;
    const continues = this.inEvent || (step !== undefined && step === this.step);
    this.move(continues ? past : [...past.slice(1 - MOST_STEPS), now], draft, [], step);
    this.inEvent = true;
    queueMicrotask(() => {
      this.inEvent = false;
    });
  }

  undo = () => {
    const { past, now, future } = this.history.value;
    const last = past.at(-1);
    if (last) this.move(past.slice(0, -1), last, [now, ...future]);
  };

  redo = () => {
    const { past, now, future } = this.history.value;
    if (future[0]) this.move([...past, now], future[0], future.slice(1));
  };

  /** Takes up what another tab has made of it, as a step that can be undone. */
  follow() {
    const [stored, { past, now }] = [take(this.id), this.history.value];
    if (!stored) return;
    const { document, comments } = stored;
    this.step = undefined;
    this.history.value = { past: [...past.slice(1 - MOST_STEPS), now], now: { document, comments }, future: [] };
  }

  save() {
    this.unsaved.value = !put(this.id, this.draft);
  }

  private move(past: Draft[], now: Draft, future: Draft[], step?: string) {
    this.step = step;
    this.history.value = { past, now, future };
    this.save();
  }
}

/** They outlive the page that shows them, so that steps can be undone after a look elsewhere. */
export const works = new Map<string, Work>();

export function resume(id: string): Work | undefined {
  const stored = works.has(id) ? undefined : take(id);
  if (stored) works.set(id, new Work(id, { document: stored.document, comments: stored.comments }));
  return works.get(id);
}

/** Shelves a draft as a new scenario, and gives its address. */
export function shelveNew(draft: Draft): string {
  const work = new Work(crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? "", draft);
  works.set(work.id, work);
  work.save();
  return `/editor/${work.id}`;
}

export function begin(draft: Draft) {
  go(shelveNew(draft));
}

addEventListener("storage", ({ key }) => {
  for (const work of works.values()) if (key === `gunbai:${keyOf(work.id)}`) work.follow();
});
