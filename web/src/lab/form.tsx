import type { LabScenario, LabSetting } from "../api/types.gen";
import { playerOption } from "../lib/hosting";
import { t } from "../lib/words";
import { Chip } from "../ui/controls";
import { Choice, Select, Stepper, TextField, Toggle } from "../ui/fields";
import { QUESTIONS, questionOf, type Wishing } from "./wish";

const BATTLES = [10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000];
const LARGEST_SEED = 2 ** 32 - 1;

export function Question({ wish, change, settings, setting }: Wishing & { settings: LabSetting[]; setting?: string }) {
  const question = questionOf(wish);
  const listed = settings.find(({ path }) => path === setting);
  const options = QUESTIONS.map((value) => ({
    value,
    label: (
      <>
        {t(`lab-ask-${value}`)}
        <small>{t(`lab-ask-${value}-about`)}</small>
      </>
    ),
  }));
  const offered = [
    ...(question === "even" ? [{ value: "", label: t("lab-usual-handicap") }] : []),
    ...(setting && !listed ? [{ value: setting, label: setting }] : []),
    ...settings.map(({ path, title, group }) => ({ value: path, label: title, group })),
  ];
  const choose = (setting: string) => change({ setting, values: "" });
  return (
    <>
      <Choice
        cards
        label={t("lab-ask")}
        value={question}
        options={options}
        onChange={(question) => change({ question })}
      />
      {question !== "study" && (
        <>
          <Select label={t("lab-setting")} value={setting ?? ""} options={offered} onChange={choose} />
          {setting !== undefined && (
            <>
              <Values listed={listed} values={wish.values} onChange={(values) => change({ values })} />
              <details open={!listed || undefined}>
                <summary>{t("lab-other-setting")}</summary>
                <TextField label={t("lab-path")} value={setting} onChange={(setting) => change({ setting })} />
              </details>
            </>
          )}
        </>
      )}
    </>
  );
}

/** Words are picked by their names, and numbers are typed. */
function Values({ listed, values, onChange }: { listed?: LabSetting; values: string; onChange(values: string): void }) {
  const now = listed?.current && `${t("lab-current", { current: listed.current })} `;
  if (!listed?.words.length) {
    return (
      <>
        <TextField label={t("lab-values")} value={values} onChange={onChange} />
        <p class="faint">
          {now}
          {listed?.values && `${t("lab-allowed", { values: listed.values })} `}
          {t("lab-values-about")}
        </p>
      </>
    );
  }
  const all = listed.words.map(({ value }) => value);
  const chosen = values === "" ? all : values.split(",");
  const toggle = (word: string) => onChange(all.filter((one) => chosen.includes(one) !== (one === word)).join(","));
  return (
    <>
      <fieldset class="choice">
        <legend>{t("lab-values")}</legend>
        {listed.words.map(({ value, label }) => (
          <Chip key={value} pressed={chosen.includes(value)} onClick={() => toggle(value)}>
            {label}
          </Chip>
        ))}
      </fieldset>
      <p class="faint">{now}</p>
    </>
  );
}

export function Contest({ wish, change, scenario, bots }: Wishing & { scenario: LabScenario; bots: string[] }) {
  const players = bots.map(playerOption);
  const counts = [...new Set([...BATTLES, wish.battles])].filter((count) => count <= scenario.most_battles);
  const [first = "", second = ""] = scenario.sides;
  return (
    <>
      <Select
        label={t(questionOf(wish) === "study" ? "lab-battles" : "lab-battles-each")}
        value={wish.battles}
        options={counts.sort((one, other) => one - other).map((value) => ({ value, label: t("lab-count", { value }) }))}
        onChange={(battles) => change({ battles })}
      />
      <details>
        <summary>{t("lab-more")}</summary>
        <div class="stack">
          <div class="grid">
            <Select label={first} value={wish.first} options={players} onChange={(first) => change({ first })} />
            <Select label={second} value={wish.second} options={players} onChange={(second) => change({ second })} />
          </div>
          <Toggle label={t("lab-swap")} value={wish.swap} onChange={(swap) => change({ swap })} />
          <Stepper
            label={t("lab-seed")}
            min={0}
            max={LARGEST_SEED}
            value={wish.seed}
            onChange={(seed) => change({ seed })}
          />
        </div>
      </details>
    </>
  );
}
