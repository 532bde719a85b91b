import { batch, signal } from "@preact/signals";
import { keep, load } from "../lib/storage";

const MOST_STEPS = 30;
/** A change of more characters than this is a paste or a cut, and a step of its own. */
const KEYSTROKE = 2;

/** A change that the server is to make in a draft. */
export interface Edit {
  query: unknown;
  /** The seat that it is made for in the sandbox. */
  sandbox?: string;
}

/** What the server knows of a seat's decisions. */
interface Decisions {
  stage: string;
  sealed?: string | null;
  /** The last that has been played. */
  played?: string | null;
}

/** What is optional is missing from the drafts of earlier releases. */
interface Stored extends Decisions {
  text: string;
  sent: string | null;
  leftover: string;
  saved?: string;
  saving?: string;
  past?: string[];
  edits?: Edit[];
}

/**
 * What a seat is writing. It outlives a reload, and every change of it can be undone. It gives way to a newer decision
 * and to the next stage, and what was never sent is then put aside.
 */
export class Draft {
  readonly text = signal("");
  /** The text as it last stood in step with the server. */
  readonly saved = signal("");
  /** What was put aside. */
  readonly leftover = signal("");
  /** Those that are not made yet, the oldest first. */
  readonly edits = signal<Edit[]>([]);
  readonly past = signal<string[]>([]);
  readonly future = signal<string[]>([]);
  /** Lets a planner write down what only its controls show, or stop the sending. */
  finish?: () => Promise<boolean>;
  /** How many times the text has been changed by hand. */
  typed = 0;
  private known: Decisions = { stage: "" };
  /** These two left for the server, and may or may not have arrived. */
  private sent: string | null = null;
  private saving?: string;
  private typing = false;
  /** What this tab last read or wrote in the storage. */
  private stored = "null";

  constructor(private readonly key: string) {
    this.edits.value = this.read()?.edits ?? [];
  }

  /** The text is the decision that is sealed. */
  get isSealed(): boolean {
    return this.text.value === this.known.sealed;
  }

  /** Replaces the whole text. */
  set(text: string) {
    this.change(() => {
      this.edits.value = [];
      this.step(text);
    });
  }

  /** A run of keys is one step. */
  type(text: string) {
    this.change(() => {
      if (this.typing && Math.abs(text.length - this.text.value.length) <= KEYSTROKE) this.text.value = text;
      else this.step(text);
      this.typing = true;
      this.typed++;
    });
  }

  /** Gives a blank draft a text to start from. */
  begin(text: string) {
    this.change(() => {
      this.text.value = text;
    });
  }

  queue(edit: Edit) {
    this.change(() => {
      this.edits.value = [...this.edits.value, edit];
    });
  }

  /** Ends an edit with the text that it made, or with none if it was refused. */
  settle(edit: Edit, text = this.text.value) {
    this.change(() => {
      this.edits.value = this.edits.value.filter((other) => other !== edit);
      this.step(text);
    });
  }

  get canUndo(): boolean {
    return this.edits.value.length + this.past.value.length > 0;
  }

  undo() {
    if (this.edits.value.length > 0) this.set(this.text.value);
    else this.travel(this.past, this.future);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  restoreLeftover() {
    this.change(() => {
      this.edits.value = [];
      this.step(this.leftover.value);
      this.leftover.value = "";
    });
  }

  markSent(text: string) {
    this.change(() => {
      this.sent = text;
    });
  }

  /** Call it once the draft has followed the battle past this decision. */
  markAccepted(text: string) {
    this.change(() => {
      if (this.leftover.value === text.trim()) this.leftover.value = "";
      if (this.text.value === text && !this.isSealed) this.text.value = "";
    });
  }

  markSaving(text: string) {
    this.change(() => {
      this.saving = text;
    });
  }

  markSaved(text: string) {
    this.change(() => {
      this.saved.value = text;
    });
  }

  /** Takes the server's copy, if another device has written it since this one last did. */
  adopt(text: string) {
    this.change(() => {
      const isNews = text !== "" && text !== this.saved.value && text !== this.saving;
      if (isNews) this.giveWay(text, this.text.value === this.saved.value);
      this.saved.value = text;
    });
  }

  /** Follows the battle, in which other devices, the referee and deadlines decide for the seat too. */
  follow({ stage, sealed = null, played = null }: Decisions) {
    this.change(() => {
      const { known } = this;
      const isKnown = this.isSealed || this.text.value === played;
      if (stage !== known.stage) {
        if (isKnown) this.leftover.value = "";
        this.giveWay(sealed ?? "", isKnown);
        this.past.value = [];
        this.future.value = [];
        this.saved.value = "";
        this.saving = undefined;
      } else if (sealed !== null && sealed !== known.sealed) {
        if (sealed !== this.sent) this.giveWay(sealed, isKnown);
      } else if (played !== known.played && played === this.text.value && known.played !== undefined) {
        // It was a roll or the like, which is played within the stage.
        this.text.value = "";
      }
      if (stage !== known.stage || sealed !== known.sealed) this.sent = null;
      this.known = { stage, sealed, played };
    });
  }

  /** Takes a newer text, and puts its own aside unless the server has had that too. */
  private giveWay(text: string, isKnown: boolean) {
    const own = this.text.value.trim();
    if (!isKnown && own !== "" && own !== text.trim()) this.leftover.value = own;
    this.edits.value = [];
    this.step(text);
  }

  private step(text: string) {
    this.typing = false;
    if (text === this.text.value) return;
    this.past.value = [...this.past.value.slice(1 - MOST_STEPS), this.text.value];
    this.future.value = [];
    this.text.value = text;
  }

  private travel(from: Draft["past"], to: Draft["past"]) {
    this.change(() => {
      const text = from.value.at(-1);
      if (text === undefined) return;
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, this.text.value];
      this.text.value = text;
      this.typing = false;
    });
  }

  private change(make: () => void) {
    batch(() => {
      this.read();
      make();
    });
    this.store();
  }

  /** Takes up what an earlier visit or another tab has stored, so that no change here writes an older text over it. */
  private read(): Stored | null {
    const stored = load<Stored | null>(`draft:${this.key}`, null);
    if (!stored || JSON.stringify(stored) === this.stored) return null;
    const { stage, sealed = stored.sent || null, played } = stored;
    this.stored = JSON.stringify(stored);
    this.known = { stage, sealed, played };
    this.text.value = stored.text;
    this.saved.value = stored.saved ?? "";
    this.leftover.value = stored.leftover;
    this.past.value = stored.past ?? [];
    this.sent = stored.sent;
    this.saving = stored.saving;
    this.typing = false;
    return stored;
  }

  private store() {
    const stored: Stored = {
      ...this.known,
      text: this.text.value,
      sent: this.sent,
      leftover: this.leftover.value,
      saved: this.saved.value,
      saving: this.saving,
      past: this.past.value,
      edits: this.edits.value,
    };
    if (keep(`draft:${this.key}`, stored, stored.text !== stored.saved)) this.stored = JSON.stringify(stored);
  }
}
