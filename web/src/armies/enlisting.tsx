// The shelf's armies in place of a scenario's own, on the page of a new battle.

import { api, Failure } from "../api/client";
import type { NewBattle, Problem, SavedArmy, Scenario } from "../api/types.gen";
import { useRemote } from "../lib/remote";
import { t } from "../lib/words";
import { Card } from "../ui/controls";
import { Select } from "../ui/fields";
import { Problems } from "../ui/problems";
import { OpenArmy } from "./parts";
import { armiesApi, shelvedArmies, titleOf } from "./shelf";

export type Source = Pick<NewBattle, "scenario" | "scenario_text">;

/** For each side, an army's id. Anything else leaves the side its own. */
export type Wanted = { first: string; second: string };

const SIDES = ["first", "second"] as const;

/** The scenario as it will be played. It has no `source` until the armies are known to fit. */
export function useEnlisted(scenario: Scenario | undefined, source: Source, wanted: Wanted) {
  const shelved = shelvedArmies(scenario?.ruleset);
  const taken = SIDES.flatMap((side, index) => {
    const [army, seat] = [shelved.find(({ id }) => id === wanted[side]), scenario?.seats[index]];
    return army && seat ? [{ text: army.text, seat: seat.id }] : [];
  });
  const question = { ...source, armies: taken.map(({ text }) => text), seats: taken.map(({ seat }) => seat) };
  const ask = async () => {
    const text = await armiesApi.enlist(question);
    return { scenario: await api.readScenario(text), source: { scenario_text: text } };
  };
  const { value, pending, problems } = useRemote(taken.length > 0 ? ask : null, question);
  if (taken.length === 0) return { scenario, source, problems: [] };
  return { scenario: value?.scenario ?? scenario, source: pending ? undefined : value?.source, problems };
}

interface Props {
  scenario: Scenario;
  wanted: Wanted;
  onChange(change: Partial<Wanted>): void;
  problems: Problem[];
}

export function ArmiesChoice({ scenario: { ruleset, seats }, wanted, onChange, problems }: Props) {
  const shelved = shelvedArmies(ruleset);
  const options = [
    { value: "", label: t("armies-of-scenario") },
    ...shelved.map((army) => ({ value: army.id, label: titleOf(army) })),
  ];
  const chosen = (side: keyof Wanted) => (shelved.some(({ id }) => id === wanted[side]) ? wanted[side] : "");
  const take = (id: string, army: SavedArmy) => {
    const message = t("armies-other-game");
    if (army.ruleset !== ruleset)
      throw new Failure(422, [{ message, hint: null, line: null, column: null, answers: [] }]);
    const isSecond = army.second ?? chosen("first") !== "";
    onChange({ [isSecond ? "second" : "first"]: id });
  };
  return (
    <Card title={t("armies")}>
      {shelved.length === 0 && <p class="faint">{t("armies-optional")}</p>}
      {shelved.length > 0 && (
        <div class="grid">
          {SIDES.map((side, index) => (
            <Select
              key={side}
              label={t("armies-in-place-of", { side: seats[index]?.title ?? "" })}
              value={chosen(side)}
              options={options}
              onChange={(id) => onChange({ [side]: id })}
            />
          ))}
        </div>
      )}
      <div class="row">
        <OpenArmy onOpen={take} />
        <a class="button plain" href="/armies">
          {t("armies-mine")}
        </a>
      </div>
      <Problems problems={problems} />
    </Card>
  );
}
