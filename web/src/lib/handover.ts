// A scenario of one's own, on its way to a battle or the lab. It is too long for an address, so it is kept beside it in
// the browser's history, where a reload and the way back find it.

import type { Library, Scenario } from "../api/types.gen";
import { address, go, replaceAddress } from "./router";

/** Stands in an address for that scenario. No built-in one has this id. */
export const OWN = "own";

export function startBattleWith(scenario: string) {
  go(`/new?scenario=${OWN}`, { scenario });
}

export function studyInLab(scenario: string) {
  go(`/lab?scenario=${OWN}`, { scenario });
}

export function keepScenario(scenario: string) {
  replaceAddress(location.href, { scenario });
}

/** The text that this page was handed, chosen or not. */
export function ownScenario(): string | null {
  return (address.value && history.state?.scenario) ?? null;
}

/** The built-in scenarios under their games, for a `Select`. */
export function scenarioOptions({ games, scenarios }: Library, only?: string) {
  return scenarios
    .filter(({ ruleset }) => !only || ruleset === only)
    .map(({ id, title, ruleset }) => ({
      value: id,
      label: title,
      group: games.find((game) => game.id === ruleset)?.title,
    }));
}

/** The first, if the address names none. No other stands in for one that is not there. */
export function builtInScenario({ scenarios }: Library, id: string): Scenario | undefined {
  return id === "" ? scenarios[0] : scenarios.find((scenario) => scenario.id === id);
}
