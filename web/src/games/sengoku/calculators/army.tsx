import { useState } from "preact/hooks";
import {
  addressState,
  armiesApi,
  Button,
  Card,
  marchOut,
  Notice,
  Problems,
  Stepper,
  saveFile,
  shelveArmy,
  TextField,
  t,
  useAction,
  useCalculation,
} from "../../kit";
import { MOST_BUDGET, MOST_CHOSEN, Offers, type Purchase, Spent, USUAL_BUDGET } from "../levy";
import type { Levied, LevyQuestion } from "../types.gen";
import { Headline } from "./parts";

const USUAL = { name: "", budget: USUAL_BUDGET, shields: 2, counts: [] as number[] };

export function ArmyBuilder() {
  const [army, change] = addressState(USUAL);
  const answer = useCalculation<LevyQuestion, Levied>("sengoku", "army", army);
  const [kept, setKept] = useState<string>();
  const keeping = useAction();
  if (!answer.value) return <Problems problems={answer.problems} />;

  const { levy, file } = answer.value;
  const buy = (changes: Purchase[]) => {
    const bought = new Map(changes);
    change({ counts: levy.offers.map((_, kind) => bought.get(kind) ?? army.counts[kind] ?? 0) });
  };
  const keep = async () => {
    const id = shelveArmy(await armiesApi.read(file ?? ""));
    setKept(file ?? undefined);
    return id;
  };
  const disabled = !file || answer.pending || keeping.busy;
  return (
    <div class="stack sengoku-calculator sengoku-builder">
      <Headline answer={answer}>
        <p>
          {t("sengoku-builder-spent")} <Spent levy={levy} />
        </p>
      </Headline>
      <Card>
        <TextField label={t("sengoku-builder-name")} value={army.name} onChange={(name) => change({ name })} />
        <div class="row">
          <Stepper
            label={t("sengoku-budget")}
            value={army.budget}
            min={1}
            max={MOST_BUDGET}
            step={100}
            onChange={(budget) => change({ budget })}
          />
          <Stepper
            label={t("sengoku-builder-shields")}
            value={army.shields}
            min={0}
            max={MOST_CHOSEN}
            onChange={(shields) => change({ shields })}
          />
        </div>
      </Card>
      <Offers levy={levy} counts={army.counts} buy={buy} />
      <Problems problems={[...levy.problems, ...keeping.problems]} />
      {!file && levy.problems.length === 0 && <p class="faint">{t("sengoku-builder-empty")}</p>}
      <div class="row">
        <Button
          kind="primary"
          disabled={disabled}
          onClick={() => keeping.run(async () => marchOut("sengoku", [await keep()]))}
        >
          {t("armies-to-battle")}
        </Button>
        <Button disabled={disabled} onClick={() => keeping.run(keep)}>
          {t("armies-keep")}
        </Button>
        <Button
          icon="save"
          disabled={disabled}
          onClick={() => saveFile(`${army.name || "army"}.toml`, new Blob([file ?? ""]))}
        >
          {t("armies-download")}
        </Button>
      </div>
      {file && kept === file && <Notice tone="good">{t("armies-kept")}</Notice>}
    </div>
  );
}
