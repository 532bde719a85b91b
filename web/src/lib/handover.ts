import { go } from "./router";

let handed: string | null = null;

/** Opens the page of a new battle with a scenario's text, which is too long for an address. */
export function startBattleWith(scenario: string) {
  handed = scenario;
  go("/new");
}

/** Opens the lab with a scenario's text. */
export function studyInLab(scenario: string) {
  handed = scenario;
  go("/lab");
}

export function takeScenario(): string | null {
  const scenario = handed;
  handed = null;
  return scenario;
}
