import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { Library, Scenario } from "../api/types.gen";
import { leagues } from "../lib/leagues";
import { useAction, useRemote } from "../lib/remote";
import { go, useTitle } from "../lib/router";
import { shelf } from "../lib/shelf";
import { STANDALONE, standalone } from "../lib/standalone";
import { maybe, t } from "../lib/words";
import { Button, Card, FileButton } from "../ui/controls";
import { Problems } from "../ui/problems";
import { ImportSheet } from "./import";
import { Landscape } from "./landscape";
import { Leagues } from "./leagues";
import { Shelf } from "./shelf";

const TEACHING_BATTLE = "sengoku-first";

export function FrontPage() {
  const { value: library, problems } = useRemote(api.library, null);
  const starting = useAction();
  useTitle(undefined);
  const hasLeagues = leagues.value.length > 0;
  const first = library?.scenarios.find(({ id }) => id === TEACHING_BATTLE) ?? library?.scenarios[0];
  const playBot = ({ id, seats: [own, ...others] }: Scenario) =>
    starting.run(async () => {
      if (library?.needs_host_key) return go(`/new?scenario=${id}&alone=true`);
      const bots = Object.fromEntries(others.map((seat) => [seat.id, "script"]));
      go(`/battle#${(await api.start({ scenario: id, seat: own?.id ?? "", bots, adviser: "general" })).token}`);
    });
  return (
    <div class="stack loose">
      {shelf.value.length > 0 && <Shelf />}
      {hasLeagues && <Leagues />}
      <section class="hero">
        <div class="stack">
          <h1>{t("front-title")}</h1>
          <p class="lead">{t("front-lead")}</p>
          <div class="row">
            <Button kind="primary" disabled={!first || starting.busy} onClick={() => first && playBot(first)}>
              {t("play-bot")}
            </Button>
            <a class="button plain" href="/new">
              {t("play-friends")}
            </a>
            <a class="button plain" href="/editor">
              {t("scenario-make")}
            </a>
            <a class="button plain" href="/armies">
              {t("armies-mine")}
            </a>
          </div>
          <p class="faint">
            {t("front-no-accounts")} {!STANDALONE && <a href="/me">{t("personal-link")}</a>}
          </p>
          <Problems problems={[...problems, ...starting.problems]} />
        </div>
        <Landscape />
      </section>
      {standalone.Keeping && <standalone.Keeping />}
      {library && <Games library={library} onPlay={playBot} />}
      {!hasLeagues && <Leagues />}
      {library && <Import library={library} />}
    </div>
  );
}

function Games({ library, onPlay }: { library: Library; onPlay(scenario: Scenario): void }) {
  return (
    <div class="grid">
      {library.games.map((game) => (
        <Card key={game.id} title={game.title}>
          <p>{maybe(`blurb-${game.id}`)}</p>
          <ul class="list">
            {library.scenarios
              .filter(({ ruleset }) => ruleset === game.id)
              .map((scenario) => (
                <li key={scenario.id}>
                  <a href={`/new?scenario=${scenario.id}`}>{scenario.title}</a>
                  <Button
                    kind="quiet"
                    icon="play"
                    label={t("play-bot-in", { title: scenario.title })}
                    onClick={() => onPlay(scenario)}
                  />
                </li>
              ))}
          </ul>
        </Card>
      ))}
    </div>
  );
}

function Import({ library }: { library: Library }) {
  const [file, setFile] = useState<File | null>(null);
  return (
    <div class="row">
      <FileButton accept="" onFile={setFile}>
        {t("import")}
      </FileButton>
      <p class="faint">{t("import-what")}</p>
      {file && <ImportSheet file={file} library={library} onClose={() => setFile(null)} />}
    </div>
  );
}
