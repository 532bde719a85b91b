import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Failure, problemsOf } from "../api/client";
import type { Problem } from "../api/types.gen";
import { beginWait, waitFor } from "./waiting";
import { lang } from "./words";

/** The `delayMs` of a question that changes with every key. */
export const TYPING_PAUSE_MS = 200;

export interface Remote<T> {
  /** The latest answer. It stays while the next is awaited, so that the page does not flicker. */
  value?: T;
  /** Why the latest request failed. */
  failure?: Failure;
  problems: Problem[];
  /** The question has had neither an answer nor a final refusal, so any value belongs to an earlier one. */
  pending: boolean;
}

/**
 * Asks the server again whenever `question` (compared as JSON) or the language changes, and keeps trying while it is
 * busy or out of reach. With no `ask`, nothing is asked and there is no value.
 */
export function useRemote<T>(
  ask: ((signal: AbortSignal) => Promise<T>) | null,
  question: unknown,
  delayMs = 0,
): Remote<T> {
  const key = JSON.stringify([question, lang.value, ask === null]);
  const [answer, setAnswer] = useState<{ key?: string; value?: T; failure?: Failure }>({});
  useEffect(() => {
    if (!ask) return setAnswer({ key });
    const stop = new AbortController();
    const attempt = async (earlier: number) => {
      try {
        const value = await ask(stop.signal);
        if (!stop.signal.aborted) setAnswer({ key, value });
      } catch (error) {
        if (stop.signal.aborted) return;
        const failure = Failure.from(error);
        if (!failure.passing) return setAnswer({ key, failure });
        setAnswer(({ value }) => ({ value, failure }));
        timer = setTimeout(() => attempt(earlier + 1), failure.pauseMs(earlier));
      }
    };
    let timer = setTimeout(() => attempt(0), delayMs);
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [key]);
  const pending = answer.key !== key;
  useLayoutEffect(() => (pending ? beginWait() : undefined), [pending]);
  const { value, failure } = ask ? answer : { value: undefined, failure: undefined };
  return { value, failure, problems: failure ? problemsOf(failure) : [], pending };
}

/** Runs what a button does, one at a time, and keeps what went wrong. */
export function useAction() {
  const running = useRef(false);
  const [state, setState] = useState<{ busy: boolean; failure?: Failure }>({ busy: false });
  const run = async (action: () => Promise<unknown>) => {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    const failure = await waitFor(action()).then(() => undefined, Failure.from);
    running.current = false;
    setState({ busy: false, failure });
  };
  return { run, busy: state.busy, problems: state.failure ? problemsOf(state.failure) : [] };
}
