import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { LabSource, Library } from "../api/types.gen";
import { readText } from "../lib/files";
import { takeScenario } from "../lib/handover";
import { hostKey } from "../lib/hosting";
import { useAction, useRemote } from "../lib/remote";
import { addressState, useTitle } from "../lib/router";
import { addWords, t } from "../lib/words";
import { Button, Card, FileButton } from "../ui/controls";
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
  const [text, setText] = useState(takeScenario);
  useTitle(t("lab"));
  return library ? <Bench library={library} text={text} setText={setText} /> : <Problems problems={problems} />;
}

interface BenchProps {
  library: Library;
  /** A scenario that is not built in. */
  text: string | null;
  setText(text: string | null): void;
}

function Bench({ library, text, setText }: BenchProps) {
  const [wish, change] = addressState(USUAL);
  const [running, setRunning] = useState(false);
  const starting = useAction();
  const builtIn = library.scenarios.find(({ id }) => id === wish.scenario) ?? library.scenarios[0];
  const source: LabSource = text === null ? { scenario: builtIn?.id } : { scenario_text: text };
  const { value: scenario, problems, pending } = useRemote((signal) => lab.scenario(source, signal), source);

  const pick = (id: string, own: string | null) => {
    setText(own);
    change({ scenario: id, setting: "", values: "" });
  };
  const offered = [
    ...(text === null ? [] : [{ value: "", label: t("lab-own", { title: (!pending && scenario?.title) || "…" }) }]),
    ...library.scenarios.map(({ id, title }) => ({ value: id, label: `${title} (${id})` })),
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
            <Select
              label={t("scenario")}
              value={text === null ? (builtIn?.id ?? "") : ""}
              options={offered}
              onChange={(id) => id && pick(id, null)}
            />
            <FileButton accept=".toml,.txt" onFile={async (file) => pick("", await readText(file))}>
              {t("scenario-file")}
            </FileButton>
          </div>
          <Problems problems={problems} source={text ?? undefined} />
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
