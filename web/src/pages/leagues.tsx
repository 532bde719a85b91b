import { forgetLeague, leagues, rememberLeague } from "../lib/leagues";
import { t } from "../lib/words";
import { Button, Card } from "../ui/controls";
import { offerUndo } from "../ui/undo";

/** The way in to tournaments and campaigns, and back to those that this browser knows. */
export function Leagues() {
  return (
    <Card title={t("leagues")}>
      {leagues.value.length === 0 && <p>{t("leagues-about")}</p>}
      {leagues.value.length > 0 && (
        <ul class="list">
          {leagues.value.map((league) => (
            <li key={league.token}>
              <div>
                <a href={`/${league.kind}#${league.token}`}>{league.title}</a>
                <p class="faint">{league.role}</p>
              </div>
              <Button
                kind="quiet"
                icon="close"
                label={t("league-forget", { title: league.title })}
                onClick={() => {
                  forgetLeague(league.token);
                  offerUndo(t("league-forgotten"), () => rememberLeague(league));
                }}
              />
            </li>
          ))}
        </ul>
      )}
      <div class="row">
        <a class="button plain" href="/tournament">
          {t("new-tournament")}
        </a>
        <a class="button plain" href="/campaign">
          {t("new-campaign")}
        </a>
      </div>
    </Card>
  );
}
