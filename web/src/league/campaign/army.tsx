// One army's roster, and what is done to it as a whole.

import { useState } from "preact/hooks";
import { json } from "../../api/client";
import type { ArmyChange, CampaignArmy } from "../../api/types.gen";
import { saveFile } from "../../lib/files";
import { t } from "../../lib/words";
import { Button, Chip } from "../../ui/controls";
import { Choice, Select, Stepper, TextField, Toggle } from "../../ui/fields";
import { Sheet } from "../../ui/sheet";
import { Do, Form } from "../parts";
import { Member } from "./member";
import { FromFile } from "./referee";
import { type Asking, freeArmies, money, Ruling, referees, type Shown, speaksFor } from "./shown";

export type OfArmy = { army: CampaignArmy; faction: string };
type Open = "hire" | "move" | "more" | "reinforce" | "rewrite" | "disband" | number | null;

export const MOST_FIGURES = 1_000_000;

export function Army(props: Shown & OfArmy) {
  const { page, army, faction } = props;
  const { sheet } = army;
  const [open, setOpen] = useState<Open>(null);
  const asking = { ...props, onClose: () => setOpen(null) };
  const commands = speaksFor(page, faction) && !army.battle;
  const row = (id: number, name: string, about: string, figures?: string) => (
    <li key={id}>
      <div>
        <b>{name}</b> {figures && `· ${figures}`}
        <p class="faint">{about}</p>
      </div>
      <Button kind="quiet" icon="right" label={t("campaign-open-member", { name })} onClick={() => setOpen(id)} />
    </li>
  );
  return (
    <details class="army" open={!referees(page)}>
      <summary>
        <b>{sheet.name}</b> {army.battle && <Chip tone="seal">{t("campaign-is-fighting")}</Chip>}
        {sheet.unpaid && <Chip tone="bad">{t("campaign-is-unpaid")}</Chip>}
        {sheet.duty !== "active" && <Chip>{t(`campaign-is-${sheet.duty}`)}</Chip>}
        {sheet.characters.some(({ fallen }) => fallen) && <Chip tone="bad">{t("campaign-has-fallen")}</Chip>}
      </summary>
      <div class="stack">
        <p class="faint">
          {page.status.has_money && t("campaign-army-money", { price: money(army.price), upkeep: money(army.upkeep) })}{" "}
          {sheet.about}
        </p>
        <ul class="list">
          {sheet.units.map(({ id, name, about, figures, wounded, vacancies }) => {
            const strength = t("campaign-strength", {
              figures,
              wounded,
              vacancies,
              full: figures + wounded + vacancies,
            });
            return row(id, name, about, page.has_figures ? strength : undefined);
          })}
          {sheet.characters.map(({ id, name, about, fallen }) =>
            row(id, name, about, fallen ? t("campaign-fallen") : undefined),
          )}
        </ul>
        {commands && (
          <div class="row">
            {army.offers.length > 0 && (page.status.has_money || referees(page)) && (
              <Button icon="plus" onClick={() => setOpen("hire")}>
                {t("campaign-hire")}
              </Button>
            )}
            <Button onClick={() => setOpen("move")}>{t("campaign-move")}</Button>
            <Button kind="quiet" onClick={() => setOpen("more")}>
              {t("campaign-more")}
            </Button>
          </div>
        )}
      </div>
      {typeof open === "number" && <Member {...asking} id={open} commands={commands} />}
      {open === "hire" && <Hire {...asking} />}
      {open === "move" && <Move {...asking} />}
      {open === "more" && <More {...asking} onOpen={setOpen} />}
      {open === "reinforce" && (
        <FromFile
          {...asking}
          title={t("campaign-reinforce")}
          action={(file, reason) => ({
            do: "change",
            army: army.id,
            change: { kind: "add", file },
            free: true,
            reason,
          })}
        />
      )}
      {open === "rewrite" && (
        <FromFile
          {...asking}
          title={t("campaign-rewrite")}
          action={(file, reason) => ({ do: "rewrite", army: army.id, file, reason })}
        />
      )}
      {open === "disband" && (
        <Ruling
          {...asking}
          title={t("campaign-disband")}
          action={(reason) => ({ do: "disband", army: army.id, reason })}
        >
          <p>{sheet.name}</p>
        </Ruling>
      )}
    </details>
  );
}

function More({ link, page, step, army, faction, onClose, onOpen }: Asking & OfArmy & { onOpen(open: Open): void }) {
  const change = (change: ArmyChange) => step({ do: "change", army: army.id, change }).then(onClose);
  const save = async () => {
    const text = await json<string>("internal/campaign/army", { body: { link, army: army.id } });
    saveFile(`${army.sheet.name}.toml`, new Blob([text]));
  };
  return (
    <Sheet title={army.sheet.name} onClose={onClose}>
      {page.stands_down && (
        <Do run={() => change({ kind: army.active ? "stand_down" : "call_up" })}>
          {t(army.active ? "campaign-stand-down" : "campaign-call-up")}
        </Do>
      )}
      {freeArmies(page, faction)
        .filter(({ id }) => id !== army.id)
        .map(({ id, sheet }) => (
          <Do key={id} run={() => step({ do: "unite", army: army.id, other: id }).then(onClose)}>
            {t("campaign-unite", { name: sheet.name })}
          </Do>
        ))}
      <Do run={save}>{t("league-export")}</Do>
      {referees(page) &&
        (["reinforce", "rewrite", "disband"] as const).map((what) => (
          <Button key={what} onClick={() => onOpen(what)}>
            {t(`campaign-${what}`)}
          </Button>
        ))}
    </Sheet>
  );
}

function Hire({ page, step, army, faction, onClose }: Asking & OfArmy) {
  const [id, setId] = useState(army.offers[0]?.id ?? "");
  const [figures, setFigures] = useState<number | null>(null);
  const [name, setName] = useState("");
  const offer = army.offers.find((offer) => offer.id === id);
  const treasury = page.status.factions.find(({ id }) => id === faction)?.treasury ?? 0;
  const hire = () => step({ do: "change", army: army.id, change: { kind: "hire", offer: id, figures, name } });
  return (
    <Form title={t("campaign-hire")} onSubmit={hire} onClose={onClose}>
      <Select
        label={t("campaign-offer")}
        value={id}
        options={army.offers.map(({ id, name }) => ({ value: id, label: name }))}
        onChange={(id) => {
          setId(id);
          setFigures(null);
        }}
      />
      <p class="faint">{offer?.about}</p>
      {offer && page.has_figures && (
        <Stepper
          label={t("campaign-figures")}
          value={figures ?? offer.figures}
          min={1}
          max={MOST_FIGURES}
          onChange={setFigures}
        />
      )}
      <TextField label={t("campaign-unit-name")} value={name} onChange={setName} />
      {offer?.price != null && (
        <p>
          {t("campaign-offer-price", { figures: offer.figures, price: money(offer.price), treasury: money(treasury) })}
        </p>
      )}
    </Form>
  );
}

function Move({ page, step, army, faction, onClose }: Asking & OfArmy) {
  const [members, setMembers] = useState<number[]>([]);
  const [to, setTo] = useState("");
  const [name, setName] = useState("");
  const others = freeArmies(page, faction).filter(({ id }) => id !== army.id);
  const move = () =>
    step(to ? { do: "transfer", army: army.id, members, to } : { do: "detach", army: army.id, members, name });
  return (
    <Form title={t("campaign-move")} onSubmit={move} onClose={onClose}>
      <Choice
        label={t("campaign-move-to")}
        value={to}
        options={[
          { value: "", label: t("campaign-new-army") },
          ...others.map(({ id, sheet }) => ({ value: id, label: sheet.name })),
        ]}
        onChange={setTo}
      />
      {!to && <TextField label={t("campaign-name")} value={name} onChange={setName} />}
      <div>
        {[...army.sheet.units, ...army.sheet.characters].map(({ id, name }) => (
          <Toggle
            key={id}
            label={name}
            value={members.includes(id)}
            onChange={(goes) => setMembers(goes ? [...members, id] : members.filter((other) => other !== id))}
          />
        ))}
      </div>
    </Form>
  );
}
