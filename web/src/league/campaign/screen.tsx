import { useState } from "preact/hooks";
import { json } from "../../api/client";
import type { Block, CampaignAction, CampaignPage, FactionStatus } from "../../api/types.gen";
import { useRemote } from "../../lib/remote";
import { t } from "../../lib/words";
import { Button, Card } from "../../ui/controls";
import { Document } from "../../ui/document";
import { Problems } from "../../ui/problems";
import { Sheet } from "../../ui/sheet";
import { Do, Gone, Heading, Keeping } from "../parts";
import { useLeague } from "../session";
import { Army } from "./army";
import { Battles } from "./battles";
import { Prisoners } from "./prisoners";
import { Accounts, Calendar, FromFile, NewFaction, Note } from "./referee";
import { money, referees, type Shown } from "./shown";

export function CampaignScreen({ link }: { link: string }) {
  const { page, isGone, problems, step, refresh } = useLeague<CampaignPage, CampaignAction>("campaign", link);
  if (isGone) return <Gone />;
  if (!page) return <Problems problems={problems} />;
  const { seat, status } = page;
  const shown = { link, page, step };
  const known = status.factions.filter(({ armies }) => armies);
  return (
    <div class="league stack">
      <Heading kind="campaign" seat={seat} title={status.title} about={status.time === 0 ? status.about : ""} />
      <Problems problems={problems} />
      <Standing {...shown} />
      <Keeping kind="campaign" link={link} seat={seat} title={status.title} refresh={refresh} />
      <Battles {...shown} />
      {known
        .toSorted((one, other) => Number(other.id === status.you) - Number(one.id === status.you))
        .map((faction) => (
          <Faction key={faction.id} {...shown} faction={faction} />
        ))}
      {status.prisoners.length > 0 && <Prisoners {...shown} />}
      <Chronicle {...shown} />
    </div>
  );
}

function Standing(shown: Shown) {
  const { status } = shown.page;
  const [open, setOpen] = useState<"note" | "faction" | "calendar" | null>(null);
  const asking = { ...shown, onClose: () => setOpen(null) };
  const title = t("campaign-advance", { date: status.next_date });
  const about = t(status.has_money ? "campaign-advance-about" : "campaign-rest-about");
  return (
    <Card title={status.date}>
      <ul class="list">
        {status.factions
          .toSorted((one, other) => other.points - one.points)
          .map(({ id, name, points }) => (
            <li key={id}>
              <span>{name}</span>
              <b>{t("campaign-points", { points })}</b>
            </li>
          ))}
      </ul>
      {referees(shown.page) && (
        <>
          {status.time === 0 && status.battles.length === 0 && <p class="faint">{t("campaign-send-links")}</p>}
          <div class="row">
            <Do
              kind="primary"
              question={{ title, about, yes: t("campaign-advance-yes") }}
              run={() => shown.step({ do: "advance" })}
            >
              {title}
            </Do>
            {(["note", "faction", "calendar"] as const).map((what) => (
              <Button key={what} kind="quiet" onClick={() => setOpen(what)}>
                {t(`campaign-new-${what}`)}
              </Button>
            ))}
          </div>
        </>
      )}
      {open === "note" && <Note {...asking} />}
      {open === "faction" && <NewFaction {...asking} />}
      {open === "calendar" && <Calendar {...asking} />}
    </Card>
  );
}

function Faction({ faction, ...shown }: Shown & { faction: FactionStatus }) {
  const [open, setOpen] = useState<"accounts" | "army" | null>(null);
  const asking = { ...shown, onClose: () => setOpen(null) };
  const armies = faction.armies ?? [];
  const upkeep = armies.reduce((sum, army) => sum + army.upkeep, 0);
  const sums = { treasury: money(faction.treasury ?? 0), income: money(faction.income ?? 0), upkeep: money(upkeep) };
  return (
    <Card title={faction.name}>
      {shown.page.status.has_money && <p class="treasury">{t("campaign-money", sums)}</p>}
      {referees(shown.page) && (
        <div class="row">
          <Button kind="quiet" onClick={() => setOpen("accounts")}>
            {t(shown.page.status.has_money ? "campaign-accounts" : "campaign-set-points")}
          </Button>
          <Button kind="quiet" onClick={() => setOpen("army")}>
            {t("campaign-raise")}
          </Button>
        </div>
      )}
      {armies.map((army) => (
        <Army key={army.id} {...shown} army={army} faction={faction.id} />
      ))}
      {open === "accounts" && <Accounts {...asking} faction={faction} />}
      {open === "army" && (
        <FromFile
          {...asking}
          title={t("campaign-raise")}
          action={(file, reason) => ({ do: "raise", faction: faction.id, file, reason })}
        />
      )}
    </Card>
  );
}

function Chronicle({ link, page }: Shown) {
  const [isWhole, setWhole] = useState(false);
  const whole = useRemote(
    isWhole ? () => json<Block[]>("internal/campaign/chronicle", { body: { link } }) : null,
    null,
  );
  return (
    <Card title={t("campaign-chronicle")}>
      <Document blocks={page.latest} more={t("campaign-details")} />
      <div class="row">
        <Button onClick={() => setWhole(true)}>{t("campaign-whole-chronicle")}</Button>
      </div>
      {isWhole && (
        <Sheet wide title={t("campaign-chronicle")} onClose={() => setWhole(false)}>
          <Problems problems={whole.problems} />
          <Document blocks={whole.value ?? []} more={t("campaign-details")} />
        </Sheet>
      )}
    </Card>
  );
}
