import { api, Failure } from "../api/client";
import { waitFor } from "../lib/waiting";
import type { Draft, Edit } from "./draft";
import type { Session } from "./session";

/** The server's answer to an edit. */
export interface Edited {
  text: string;
}

/** Has the server make the edits of a session's drafts, in order, however long it is out of reach. */
export class Editing {
  private last: Promise<unknown> = Promise.resolve();

  constructor(private readonly session: Session) {}

  /** Gives nothing if the edit was refused, or was dropped from the draft meanwhile. */
  make<Plan extends Edited>(draft: Draft, edit: Edit): Promise<Plan | undefined> {
    draft.queue(edit);
    return this.inTurn(() => this.insist<Plan>(draft, edit));
  }

  /** Takes up the edits that an earlier visit left waiting. */
  resume(draft: Draft) {
    for (const edit of draft.edits.value) void this.inTurn(() => this.insist(draft, edit));
  }

  /** Waits until the draft has all that was chosen for it, and tells whether it may be sent: not if it is being typed in. */
  async finish(draft: Draft): Promise<boolean> {
    const { typed } = draft;
    if (draft.finish && !(await draft.finish())) return false;
    while (draft.edits.value.length > 0) if ((await this.last) === undefined) return false;
    return draft.typed === typed;
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.last.then(work);
    this.last = done;
    return waitFor(done);
  }

  private async insist<Plan extends Edited>(draft: Draft, edit: Edit): Promise<Plan | undefined> {
    const { token, desk, refusal } = this.session;
    const isWanted = () => !this.session.closed && draft.edits.value.includes(edit);
    let failures = 0;
    while (isWanted()) {
      const text = draft.text.value;
      const ruleset = desk.value?.battle.ruleset ?? "";
      const answer = await api.plan<Plan>(token, ruleset, { draft: text, ...edit }).catch(Failure.from);
      // An edit is made again over what was typed in the meantime.
      if (!isWanted() || draft.text.value !== text) continue;
      if (!(answer instanceof Failure)) {
        refusal.value = null;
        draft.settle(edit, answer.text);
        return answer;
      }
      refusal.value = { failure: answer, draft: text, sent: text };
      if (answer.passing) await pause(answer.pauseMs(failures++));
      else draft.settle(edit);
    }
    if (failures > 0 && refusal.value?.failure.passing) refusal.value = null;
    return undefined;
  }
}

/** It ends early when the connection is back. */
function pause(ms: number): Promise<unknown> {
  const signal = AbortSignal.timeout(ms);
  return new Promise((wake) => {
    addEventListener("online", wake, { signal });
    signal.addEventListener("abort", wake);
  });
}
