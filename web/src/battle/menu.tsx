import type { Battle } from "../api/types.gen";
import { following } from "../lib/following";
import { leagueOf } from "../lib/leagues";
import { t } from "../lib/words";
import { MENU, openedTool, openTool, ToolList, ToolSheet } from "../referee/panel";
import { isReferee, type ToolProps } from "../referee/tools";
import { BarButton, Chip } from "../ui/controls";
import { Icon } from "../ui/icon";
import { Sheet } from "../ui/sheet";
import { Switches } from "../ui/switches";
import { HouseRules } from "./house-rules";
import { role } from "./standing";

/** All that a turn does not need. A new entry with a sheet of its own is a line in `referee/tools.ts`. */
export function Menu({ session, desk }: Omit<ToolProps, "close">) {
  const { battle, practice } = desk;
  const league = leagueOf(session.token);
  return (
    <>
      <BarButton icon="menu" onClick={() => openTool(MENU)}>
        {t("menu")}
      </BarButton>
      <ToolSheet session={session} desk={desk} />
      {openedTool.value === MENU && (
        <Sheet title={battle.title} onClose={() => openTool(null)}>
          <div class="row menu-role">
            <p>
              {role(battle)} {practice && <Chip>{t("practice")}</Chip>}
            </p>
            <Switches />
          </div>
          <HouseRules version={desk.report_version} />
          <nav class="row" aria-label={t("site-sections")}>
            {league && (
              <a class="chip" href={`/${league.kind}#${league.token}`}>
                <Icon name="flag" />
                {league.title}
              </a>
            )}
            <a class="chip" href={`/links#${session.token}`}>
              <Icon name="link" />
              {t("links")}
            </a>
            <a class="chip" href={following(`/rules/${battle.ruleset}`)}>
              {t("rules")}
            </a>
            <a class="chip" href={following("/calculators")}>
              {t("calculators")}
            </a>
            <a class="chip" href="/">
              {t("to-front")}
            </a>
          </nav>
          {isReferee(battle) && <h3>{t("referee-desk")}</h3>}
          <ToolList battle={battle} />
          <h3>{t("at-the-table")}</h3>
          <Seats battle={battle} />
        </Sheet>
      )}
    </>
  );
}

function Seats({ battle }: { battle: Battle }) {
  const seats = battle.seats.filter((seat) => !(seat.id === "referee" && seat.bot));
  return (
    <>
      <ul class="list">
        {seats.map(({ id, title, bot }) => (
          <li key={id}>
            <span>
              {title} {id === battle.you?.seat && <span class="faint">({t("you")})</span>}
            </span>
            {bot && <Chip>{t("bot")}</Chip>}
            {battle.waiting_for.includes(id) && <Chip tone="seal">{t("thinking")}</Chip>}
          </li>
        ))}
      </ul>
      <p class="faint">
        {t(`adviser-${battle.adviser}-about`)} {battle.deadline && t(`deadline-gives-${battle.deadline.late}`)}
      </p>
    </>
  );
}
