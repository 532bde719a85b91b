import { batch, effect, signal, untracked } from "@preact/signals";
import { createContext } from "preact";
import { api, Failure } from "../api/client";
import type { Block, LiveDesk, Receipt } from "../api/types.gen";
import { waitFor } from "../lib/waiting";
import { lang } from "../lib/words";
import { Draft } from "./draft";
import { keepDraft } from "./draft-keeper";

/** A browser gives one site six connections, so a hidden tab asks now and then instead of holding one. */
const HIDDEN_MS = 20_000;

export const SessionContext = createContext<Session | null>(null);

/** A seat of the sandbox, and its draft. A planner inside this context works on that, and not on the battle. */
export interface Part {
  seat: string;
  draft: Draft;
}

export const PartContext = createContext<Part | undefined>(undefined);

/** One link's live view of its battle, and what its seat does there. */
export class Session {
  readonly desk = signal<LiveDesk | null>(null);
  /** Why the desk could not be brought up to date. */
  readonly trouble = signal<Failure | null>(null);
  readonly draft: Draft;
  readonly busy = signal(false);
  /** Why the last thing that was tried did not go through, and the draft at that time. */
  readonly refusal = signal<{ failure: Failure; draft: string; sent?: string } | null>(null);
  /** What came of the last immediate decision or throw. */
  readonly reply = signal<Block[]>([]);
  /** Whether the sheet of advice is open. */
  readonly advising = signal(false);
  /** Advice is drawn by this number, which the enemy cannot know and so cannot foresee it by. */
  readonly variant = Math.floor(Math.random() * 2 ** 32);
  private round = new AbortController();
  private closed = false;
  /** Those who wait for the next desk to come. */
  private readonly expecting: (() => void)[] = [];
  private edits: Promise<unknown> = Promise.resolve();

  constructor(readonly token: string) {
    this.draft = new Draft(token);
  }

  /** Follows the battle until the returned function is called. */
  open(): () => void {
    const stop = new AbortController();
    const refresh = () => void this.refresh();
    for (const event of ["online", "offline", "visibilitychange"])
      addEventListener(event, refresh, { signal: stop.signal });
    keepDraft(this, stop.signal);
    const dispose = effect(() => void (lang.value && untracked(refresh)));
    return () => {
      this.closed = true;
      for (const controller of [stop, this.round]) controller.abort();
      dispose();
    };
  }

  /** Drops the request that is waiting, so that an older answer can never follow a newer one. */
  async refresh() {
    this.round.abort();
    if (this.closed) return;
    this.round = new AbortController();
    const { signal } = this.round;
    await waitFor(this.poll(undefined, signal));
    void this.follow(signal);
  }

  private async follow(signal: AbortSignal) {
    let failures = 0;
    while (!signal.aborted && !this.trouble.value?.wrongLink) {
      const trouble = this.trouble.value;
      const rest = Math.max(document.hidden ? HIDDEN_MS : 0, trouble?.pauseMs(failures) ?? 0);
      failures = trouble ? failures + 1 : 0;
      if (rest) await new Promise((wake) => setTimeout(wake, rest));
      if (!signal.aborted) await this.poll(rest ? undefined : this.desk.value?.version, signal);
    }
  }

  private async poll(after: string | undefined, signal: AbortSignal) {
    const desk = await api.desk(this.token, after, signal).catch(Failure.from);
    if (signal.aborted) return;
    batch(() => {
      this.trouble.value = desk instanceof Failure ? desk : null;
      if (desk instanceof Failure) return;
      for (const wake of this.expecting.splice(0)) wake();
      if (desk.version === this.desk.value?.version) return;
      if (desk.stage !== this.desk.value?.stage) {
        this.reply.value = [];
        this.advising.value = false;
      }
      if (desk.stage) this.draft.enter(desk.stage, desk.battle.you?.sealed ?? null);
      this.desk.value = desk;
    });
  }

  async submit(text: string): Promise<boolean> {
    const isDraft = text === this.draft.text.value;
    if (isDraft) this.draft.markSent(text);
    const accepted = await this.act((moment) => api.submit(this.token, { moment, text }), text);
    if (!accepted && isDraft) this.draft.markSent("");
    if (!accepted) return false;
    if (this.desk.value?.battle.you?.sealed === text) this.reply.value = [];
    else if (this.draft.text.value === text) this.draft.set("");
    return true;
  }

  /** Submits the draft, once the edits that are on their way have been made. */
  async submitDraft(): Promise<boolean> {
    await this.edits;
    return this.submit(this.draft.text.value);
  }

  enterDice(faces: number[]): Promise<boolean> {
    return this.act((moment) => api.enterDice(this.token, { moment, faces }));
  }

  throwByHand(rolls: string[]): Promise<boolean> {
    return this.act((moment) => api.throwByHand(this.token, { moment, rolls }));
  }

  setAdvising(open: boolean) {
    this.advising.value = open;
  }

  /**
   * Fills the draft with what the seat has written on another device. Failing that it takes simple advice or, where
   * that is forbidden, the example that everyone is shown.
   */
  async suggest(): Promise<boolean> {
    const desk = this.desk.value;
    const ask = async () => {
      const kept = await api.draft(this.token);
      if (kept.text && kept.stage === desk?.stage) return kept.text;
      if (desk?.battle.adviser === "none") return desk.prompt?.example ?? "";
      return (await api.advice(this.token, { adviser: "script", variant: this.variant })).text;
    };
    return (await this.rewrite(ask, (text) => text.trimEnd())) !== undefined;
  }

  edit<Plan>(query: unknown, textOf: (plan: Plan) => string, part?: Part): Promise<Plan | undefined> {
    const ruleset = this.desk.value?.battle.ruleset ?? "";
    const ask = (draft: string) => api.plan<Plan>(this.token, ruleset, { draft, query, sandbox: part?.seat });
    return this.rewrite(ask, textOf, part?.draft);
  }

  private rewrite<T>(
    ask: (draft: string) => Promise<T>,
    textOf: (answer: T) => string,
    target = this.draft,
  ): Promise<T | undefined> {
    const done = this.edits.then(async () => {
      const draft = target.text.value;
      try {
        const answer = await ask(draft);
        // What was typed in the meantime is not written over.
        if (target.text.value !== draft) return undefined;
        this.refusal.value = null;
        target.set(textOf(answer));
        return answer;
      } catch (error) {
        this.refusal.value = { failure: Failure.from(error), draft, sent: draft };
        return undefined;
      }
    });
    this.edits = done;
    return waitFor(done);
  }

  private async act(send: (moment: string) => Promise<Receipt>, sent?: string): Promise<boolean> {
    const before = this.desk.value;
    if (this.busy.value || !before?.battle.you) return false;
    this.busy.value = true;
    this.refusal.value = null;
    const receipt = await waitFor(send(before.battle.you.moment)).catch(Failure.from);
    const shown = new Promise<void>((wake) => this.expecting.push(wake));
    await this.refresh();
    // Only a later desk tells whether a decision was sealed or played, and so whether its draft is spent.
    if (!(receipt instanceof Failure)) await shown;
    this.busy.value = false;
    if (receipt instanceof Failure) this.refusal.value = { failure: receipt, draft: this.draft.text.value, sent };
    else if (this.desk.value?.stage === before.stage) this.reply.value = receipt.blocks;
    return !(receipt instanceof Failure);
  }
}
