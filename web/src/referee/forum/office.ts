import { computed, signal } from "@preact/signals";
import { api, Failure, json, once } from "../../api/client";
import type * as Json from "../../api/types.gen";
import type { Thrower } from "../../battle/dice";
import { Draft } from "../../battle/draft";
import { type Keeping, keepDraft } from "../../battle/draft-keeper";
import type { Drawing } from "../../battle/pictures";
import type { Session } from "../../battle/session";
import { waitFor } from "../../lib/waiting";
import type { Lang } from "../../lib/words";

/** How the posts are written. */
export interface Style {
  format: string;
  lang: Lang;
  brief: boolean;
  /** A private post has only what the public one does not say. */
  onlySecrets: boolean;
  /** The time zone of the deadline, in minutes east of UTC. */
  offset: number;
}

/** Where the refusal of a whole turn is shown. That of a roll is shown at its seat. */
export const TURN = "";

/** What the referee does in the players' names. */
export class Office {
  readonly busy = signal(false);
  readonly refusal = signal<{ failure: Failure; at: string } | null>(null);
  private readonly drafts = new Map<string, Draft>();
  private readonly seats = signal<Json.Correspondent[]>([]);
  private readonly closing = new AbortController();
  private readonly token: string;
  private moments = "";

  constructor(private readonly session: Session) {
    this.token = session.token;
  }

  /** The message that is pasted in for a seat. */
  draft(seat: string): Draft {
    const known = this.drafts.get(seat);
    if (known) return known;
    const draft = new Draft(`${this.token}:${seat}`);
    this.drafts.set(seat, draft);
    keepDraft(draft, this.keeping(seat), this.closing.signal);
    return draft;
  }

  close() {
    this.closing.abort();
  }

  private keeping(seat: string): Keeping {
    const { token } = this;
    const found = computed(() => this.seats.value.find(({ own }) => own.seat === seat));
    return {
      stage: computed(() => found.value?.stage),
      isSealed: () => found.value?.own.sealed !== null,
      load: () => json<Json.SavedDraft>("internal/forum/letter", { token, query: { seat } }),
      save: ({ stage, text }) => {
        // A copy of what the player has sealed must not be played once they take it back.
        const draft = { stage, text: text === found.value?.own.sealed ? "" : text };
        return json("internal/forum/letter", { token, body: { seat, draft } satisfies Json.SavedLetter });
      },
    };
  }

  async correspondents(signal: AbortSignal): Promise<Json.Correspondent[]> {
    const found = await json<Json.Correspondent[]>("internal/forum", { token: this.token, signal });
    if (!signal.aborted) this.follow(found);
    return found;
  }

  private follow(seats: Json.Correspondent[]) {
    for (const { own, stage, returned, played } of seats) {
      const draft = this.draft(own.seat);
      const sealed = own.sealed ?? returned;
      const isWithdrawn = sealed === null && draft.isSealed;
      const before = draft.text.value;
      draft.follow({ stage, sealed, played });
      // What a player has taken back by their own link is no message of theirs.
      if (isWithdrawn && draft.text.value === before) draft.set("");
    }
    this.seats.value = seats;
    // A request that had no answer has arrived after all, or no longer matters.
    const moments = seats.map(({ own }) => own.moment).join();
    if (moments !== this.moments && this.refusal.value?.failure.offline) this.refusal.value = null;
    this.moments = moments;
  }

  read(body: Json.Pasted, signal: AbortSignal) {
    return json<Json.Reading>("internal/forum/preview", { token: this.token, body, signal });
  }

  posts({ format, lang, brief, onlySecrets, offset }: Style, signal: AbortSignal) {
    const query = { format, brief: String(brief), only_secrets: String(onlySecrets), offset };
    return json<Json.ForumPost[]>("internal/forum/posts", { token: this.token, query, lang, signal });
  }

  picture({ turn, reader }: Json.ForumPost, lang: Lang, drawing: Drawing) {
    return api.picture(this.token, { turn, as: reader, ...drawing }, lang);
  }

  /** Plays the turn from the messages of these seats. */
  async play(seats: Json.You[]): Promise<boolean> {
    const letters = seats.map(({ seat, moment }) => ({ seat, moment, text: this.draft(seat).text.value }));
    for (const { seat, text } of letters) this.draft(seat).markSent(text);
    return this.act(TURN, "play", { letters } satisfies Json.Mail);
  }

  /** Makes a roll, or anything else that waits for nobody. */
  async playAtOnce({ seat, moment }: Json.You, text: string): Promise<boolean> {
    const played = await this.act(seat, "play", { letters: [{ seat, moment, text }] } satisfies Json.Mail);
    if (played && this.draft(seat).text.value === text) this.draft(seat).set("");
    return played;
  }

  thrower(own: Json.You): Thrower {
    const { seat, moment } = own;
    return {
      busy: this.busy,
      refusal: this.refusal,
      enterDice: (text) => this.playAtOnce(own, text),
      throwByHand: (rolls) => this.act(seat, "by-hand", { seat, moment, rolls } satisfies Json.ForumDice),
    };
  }

  private async act(at: string, route: string, body: unknown): Promise<boolean> {
    if (this.busy.value) return false;
    this.busy.value = true;
    this.refusal.value = null;
    const before = this.moments;
    const answer = await waitFor(once<Json.Relayed>(`internal/forum/${route}`, this.token, body)).catch(Failure.from);
    const hasMoved = this.moments !== before;
    if (answer instanceof Failure && !(answer.offline && hasMoved)) this.refusal.value = { failure: answer, at };
    // A desk that came later would disable the buttons a second time, just as the referee reaches for one.
    await this.session.refresh();
    this.busy.value = false;
    return !(answer instanceof Failure);
  }
}
