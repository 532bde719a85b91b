import { useState } from "preact/hooks";
import { api, Failure } from "../api/client";
import type { Battle, ClosingStory, LiveDesk } from "../api/types.gen";
import { FightOn } from "../armies/survivors";
import { hostKey } from "../lib/hosting";
import { leagueOf } from "../lib/leagues";
import { useAction, useRemote } from "../lib/remote";
import { go } from "../lib/router";
import { shelve } from "../lib/shelf";
import { t } from "../lib/words";
import { openTool } from "../referee/panel";
import { BarButton, Button, Card } from "../ui/controls";
import { TextField } from "../ui/fields";
import { Picture } from "../ui/picture";
import { Problems } from "../ui/problems";
import { Framing, Screen } from "./screen";
import { standing } from "./standing";

function isCommander({ you, seats }: Battle): boolean {
  return seats.slice(0, 2).some(({ id }) => id === you?.seat);
}

/** How the battle ended, and the way to another. */
export function Ending({ token, desk: { battle, report_version } }: { token: string; desk: LiveDesk }) {
  const story = useRemote((signal) => api.story(token, signal), report_version);
  const starting = useAction();
  const [needsKey, setNeedsKey] = useState(false);
  const rematch = async () => {
    const { token: next } = await api.rematch(token, { host_key: hostKey.value }).catch((error) => {
      setNeedsKey(Failure.from(error).status === 403);
      throw error;
    });
    shelve(next);
    const hasGuests = battle.seats.some(({ id, bot }) => !bot && id !== battle.you?.seat && id !== "referee");
    go(`${hasGuests ? "/links" : "/battle"}#${next}`);
  };

  const fate = isCommander(battle) && battle.winner && (battle.winner === battle.you?.seat ? "won" : "lost");
  const tools = (
    <>
      <BarButton icon="bulb" onClick={() => openTool("coach")}>
        {t("ending-coach")}
      </BarButton>
      <BarButton icon="die" onClick={() => openTool("audit")}>
        {t("ending-dice")}
      </BarButton>
      <BarButton icon="save" onClick={() => openTool("export")}>
        {t("ending-save")}
      </BarButton>
    </>
  );
  // A tournament or a campaign has its own next battle.
  const league = leagueOf(token);
  const onward = league && (
    <a class="button primary" href={`/${league.kind}#${league.token}`}>
      {league.title}
    </a>
  );
  const again = battle.you && (
    <Button kind="primary" disabled={starting.busy} onClick={() => starting.run(rematch)}>
      {t(isCommander(battle) ? "rematch-swapped" : "rematch")}
    </Button>
  );
  const hint = (
    <>
      <Problems problems={[...story.problems, ...starting.problems]} />
      {needsKey && <TextField label={t("host-key")} value={hostKey.value} onChange={hostKey.set} />}
    </>
  );
  return (
    <Framing value={{ tools }}>
      <Screen class="ending" hint={hint} action={onward || again}>
        <h2 class={fate ? `ending-${fate}` : undefined}>{fate ? t(`ending-${fate}`) : standing(battle)}</h2>
        {story.value && <Story story={story.value} />}
        <FightOn token={token} battle={battle} />
      </Screen>
    </Framing>
  );
}

function Story({ story: { headline, summary, highlights, chart, sides, series } }: { story: ClosingStory }) {
  const [score] = series;
  const [first, second] = score?.values.at(-1) ?? [];
  return (
    <>
      {score && (
        <div class="ending-score">
          <span>{sides[0]}</span>
          <b>
            {first} : {second} <small>{score.title}</small>
          </b>
          <span>{sides[1]}</span>
        </div>
      )}
      <div class="ending-story">
        <Card title={headline}>
          <p>{summary}</p>
          {highlights.map(({ kind, title, text }) => (
            <p key={kind}>
              <b>{title}.</b> {text}
            </p>
          ))}
        </Card>
        <Picture svg={chart} label={t("ending-chart")} />
      </div>
    </>
  );
}
