import { api, json } from "../../api/client";
import type { BuiltInCampaign, LeagueStarted, NewCampaign as Wish } from "../../api/types.gen";
import { readText, saveFile } from "../../lib/files";
import { hostKey } from "../../lib/hosting";
import { useRemote } from "../../lib/remote";
import { go, useTitle } from "../../lib/router";
import { t } from "../../lib/words";
import { Button, Card, FileButton } from "../../ui/controls";
import { TextField } from "../../ui/fields";
import { Problems } from "../../ui/problems";
import { Do, ImportLeague } from "../parts";

export function NewCampaign() {
  const ask = () => Promise.all([api.library(), json<BuiltInCampaign[]>("internal/campaigns")]);
  const { value, problems } = useRemote(ask, null);
  useTitle(t("new-campaign"));
  if (!value) return <Problems problems={problems} />;
  const [library, campaigns] = value;
  const open = async (wish: Wish) => {
    const body = { ...wish, host_key: hostKey.value };
    go(`/campaign#${(await json<LeagueStarted>("internal/campaigns", { body })).token}`);
  };
  return (
    <div class="narrow stack">
      <h1>{t("new-campaign")}</h1>
      <p>{t("campaign-about")}</p>
      {library.needs_host_key && <TextField label={t("host-key")} value={hostKey.value} onChange={hostKey.set} />}
      {campaigns.map(({ id, ruleset, title, about, text }) => (
        <Card key={id} title={title}>
          <p class="faint">{library.games.find((game) => game.id === ruleset)?.title}</p>
          <p>{about}</p>
          <div class="row">
            <Do kind="primary" run={() => open({ campaign: id })}>
              {t("campaign-start")}
              <span class="visually-hidden">: {title}</span>
            </Do>
            <Button kind="quiet" icon="save" onClick={() => saveFile(`${id}.toml`, new Blob([text]))}>
              {t("campaign-template")}
            </Button>
          </div>
        </Card>
      ))}
      <div class="row">
        <FileButton accept=".toml,.txt" onFile={async (file) => open({ campaign_text: await readText(file) })}>
          {t("campaign-file")}
        </FileButton>
      </div>
      <ImportLeague />
    </div>
  );
}
