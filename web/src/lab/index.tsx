import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { LabSource, Library } from "../api/types.gen";
import { readText } from "../lib/files";
import { builtInScenario, keepScenario, OWN, ownScenario, scenarioOptions } from "../lib/handover";
import { hostKey } from "../lib/hosting";
import { useAction, useRemote } from "../lib/remote";
import { addressState, useTitle } from "../lib/router";
import { addWords, t } from "../lib/words";
import { Button, Card, FileButton, Notice } from "../ui/controls";
import { Select, TextField } from "../ui/fields";
import { Problems } from "../ui/problems";
import { lab } from "./api";
import en from "./en.ftl?raw";
import { Contest, Question } from "./form";
import { Job } from "./job";
import ru from "./ru.ftl?raw";
import "./style.css";
import { questionOf, USUAL } from "./wish";

addWords({ en, ru });

export default function LabPage() {
  const { value: library, problems } = useRemote(api.library, null);
  useTitle(t("lab"));
  return library ? <Bench library={library} /> : <Problems problems={problems} />;
}

function Bench({ library }: { library: Library }) {
  const [wish, change] = addressState(USUAL);
  const [running, setRunning] = useState(false);
  const starting = useAction();
  const text = ownScenario();
  const isOwn = wish.scenario === OWN && text !== null;
  const builtIn = builtInScenario(library, wish.scenario);
  const isMissing = !isOwn && !builtIn;
  const source: LabSource = isOwn ? { scenario_text: text } : { scenario: builtIn?.id };
  const read = (signal: AbortSignal) => lab.scenario(source, signal);
  const { value: scenario, problems, pending } = useRemote(isMissing ? null : read, source);

  const pick = (id: string) => change({ scenario: id, setting: "", values: "" });
  const open = async (file: File) => {
    keepScenario(await readText(file));
    pick(OWN);
  };
  const ownLabel = isOwn && !pending && scenario ? t("lab-own", { title: scenario.title }) : t("scenario-yours");
  const offered = [
    ...(isMissing ? [{ value: wish.scenario, label: "—", disabled: true }] : []),
    ...(text === null ? [] : [{ value: OWN, label: ownLabel }]),
    ...scenarioOptions(library),
  ];
  const question = questionOf(wish);
  const setting = wish.setting || (question === "sweep" ? scenario?.settings[0]?.path : undefined);
  const start = async () => {
    const { values, battles, first: first_bot, second: second_bot, swap, seed } = wish;
    const contest = { battles, first_bot, second_bot, swap, seed };
    const { id } = await lab.start({ source, question, setting, values, ...contest, host_key: hostKey.value });
    change({ job: id });
  };

  return (
    <div class="stack">
      <div class="narrow stack lab-bench">
        <h1>{t("lab")}</h1>
        <p class="faint">{t("lab-about")}</p>
        <Card>
          <div class="lab-source">
            <Select label={t("scenario")} value={builtIn?.id ?? wish.scenario} options={offered} onChange={pick} />
            <FileButton accept=".toml,.txt" onFile={open}>
              {t("scenario-file")}
            </FileButton>
          </div>
          <Problems problems={problems} source={isOwn ? text : undefined} />
          {isMissing && <Notice tone="bad">{t("scenario-missing")}</Notice>}
          {scenario && (
            <>
              <Question wish={wish} change={change} settings={scenario.settings} setting={setting} />
              <Contest wish={wish} change={change} scenario={scenario} bots={library.bots} />
              {library.needs_host_key && (
                <TextField label={t("host-key")} value={hostKey.value} onChange={hostKey.set} />
              )}
              <Problems problems={starting.problems} />
              <Button kind="primary" disabled={starting.busy || running || pending} onClick={() => starting.run(start)}>
                {t("lab-start")}
              </Button>
            </>
          )}
        </Card>
      </div>
      {wish.job && <Job key={wish.job} id={wish.job} onRunning={setRunning} />}
    </div>
  );
}
