import { batch, signal } from "@preact/signals";
import { load, save } from "../lib/storage";

interface Stored {
  stage: string;
  text: string;
  sent: string;
  saved?: string;
  leftover: string;
}

/** What a seat is writing. It outlives a reload, and a turn that is played before it is sent. */
export class Draft {
  readonly text = signal("");
  /** The text as it last stood in step with the server. */
  readonly saved = signal("");
  /** What was never sent from an earlier stage. */
  readonly leftover = signal("");
  private stage: string;
  private sent: string;

  constructor(private readonly token: string) {
    const stored = load<Stored>(`draft:${token}`, { stage: "", text: "", sent: "", leftover: "" });
    this.text.value = stored.text;
    this.saved.value = stored.saved ?? "";
    this.leftover.value = stored.leftover;
    this.stage = stored.stage;
    this.sent = stored.sent;
  }

  set(text: string) {
    this.text.value = text;
    this.store();
  }

  markSent(text: string) {
    this.sent = text;
    this.store();
  }

  markSaved(text: string) {
    this.saved.value = text;
    this.store();
  }

  /** Takes a text that the server already has. */
  adopt(text: string) {
    batch(() => {
      this.saved.value = text;
      this.set(text);
    });
  }

  /** Follows the battle to its present stage, where `sealed` may already have been sent from another device. */
  enter(stage: string, sealed: string | null) {
    if (stage === this.stage) return;
    this.leftover.value = this.text.value === this.sent ? "" : this.text.value.trim();
    this.stage = stage;
    this.sent = sealed ?? "";
    this.adopt(this.sent);
  }

  restoreLeftover() {
    const text = this.leftover.value;
    this.leftover.value = "";
    this.set(text);
  }

  private store() {
    const stored: Stored = {
      stage: this.stage,
      text: this.text.value,
      sent: this.sent,
      saved: this.saved.value,
      leftover: this.leftover.value,
    };
    save(`draft:${this.token}`, stored);
  }
}
