import type { LabQuestion } from "../api/types.gen";

/** What the form holds, and the job that it started. It lives in the address, so a reload loses neither. */
export const USUAL = {
  scenario: "",
  question: "study",
  /** Empty in a search for the game's usual handicap. */
  setting: "",
  values: "",
  battles: 1000,
  first: "script",
  second: "script",
  swap: false,
  seed: 1,
  job: "",
};

type Wish = typeof USUAL;

export interface Wishing {
  wish: Wish;
  change(change: Partial<Wish>): void;
}

export const QUESTIONS: LabQuestion[] = ["study", "sweep", "even"];

export function questionOf(wish: Wish): LabQuestion {
  return QUESTIONS.find((question) => question === wish.question) ?? "study";
}
