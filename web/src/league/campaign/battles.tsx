// Challenges and battles, and the forms that start one.

import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { CampaignBattle, CampaignChallenge } from "../../api/types.gen";
import { PERSON, playerOption } from "../../lib/hosting";
import { useRemote } from "../../lib/remote";
import { DAY, HOUR, MINUTE, tellLength } from "../../lib/time";
import { t } from "../../lib/words";
import { Button, Card } from "../../ui/controls";
import { Select, Toggle } from "../../ui/fields";
import { BattleLink, Do, Form, ScenarioChoice, type Source } from "../parts";
import { type Asking, factionName, freeArmies, Ruling, referees, type Shown, speaksFor, useArmy } from "./shown";
import { Tabletop } from "./tabletop";

const ALLOWANCES = [0, 10 * MINUTE, HOUR, 12 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY];

export function Battles(shown: Shown) {
  const { page } = shown;
  const { battles, challenges, you } = page.status;
  const [open, setOpen] = useState<"challenge" | "battle" | "tabletop" | null>(null);
  const asking = { ...shown, onClose: () => setOpen(null) };
  const past = battles.filter(({ settled }) => settled).toReversed();
  const offered = referees(page) ? (["battle", "tabletop"] as const) : you ? (["challenge"] as const) : [];
  return (
    <Card title={t("campaign-battles")}>
      {battles.length + challenges.length === 0 && <p class="faint">{t("campaign-no-battles")}</p>}
      <ul class="list wrapping">
        {challenges.map((challenge) => (
          <Challenge key={challenge.id} {...shown} challenge={challenge} />
        ))}
        {battles.map((battle) => !battle.settled && <Battle key={battle.id} {...shown} battle={battle} />)}
      </ul>
      <div class="row">
        {offered.map((what) => (
          <Button key={what} onClick={() => setOpen(what)}>
            {t(`campaign-new-${what}`)}
          </Button>
        ))}
      </div>
      {past.length > 0 && (
        <details>
          <summary>{t("campaign-past", { count: past.length })}</summary>
          <ul class="list">
            {past.map((battle) => (
              <Battle key={battle.id} {...shown} battle={battle} />
            ))}
          </ul>
        </details>
      )}
      {open === "challenge" && <NewChallenge {...asking} />}
      {open === "battle" && <NewBattle {...asking} />}
      {open === "tabletop" && <Tabletop {...asking} />}
    </Card>
  );
}

function Battle({ battle, ...shown }: Shown & { battle: CampaignBattle }) {
  const { page, step } = shown;
  const [open, setOpen] = useState<"call-off" | "tabletop" | null>(null);
  const asking = { ...shown, onClose: () => setOpen(null) };
  const token = page.seat.battles[battle.id];
  const pair = battle.factions.join(" — ");
  const number = t("campaign-battle-number", { number: page.status.battles.indexOf(battle) + 1 });
  return (
    <li>
      <div>
        <BattleLink token={battle.settled ? token : undefined}>{pair}</BattleLink>
        <p class="faint">{[number, battle.date, battle.field, battle.standing].filter(Boolean).join(" · ")}</p>
      </div>
      {!battle.settled && <BattleLink token={token} />}
      {referees(page) && !battle.settled && (
        <>
          <Button kind="quiet" onClick={() => setOpen("tabletop")}>
            {t("campaign-by-hand")}
          </Button>
          <Button kind="quiet" onClick={() => setOpen("call-off")}>
            {t("campaign-call-off")}
          </Button>
        </>
      )}
      {open === "tabletop" && <Tabletop {...asking} armies={battle.armies} />}
      {open === "call-off" && (
        <Ruling
          {...asking}
          title={t("campaign-call-off")}
          action={(reason) => ({ do: "call_off", battle: battle.id, reason })}
        >
          <p>{t("campaign-call-off-about")}</p>
          <Do kind="quiet" run={() => step({ do: "settle" }).then(asking.onClose)}>
            {t("campaign-settle")}
          </Do>
        </Ruling>
      )}
    </li>
  );
}

function Challenge({ challenge, page, step }: Shown & { challenge: CampaignChallenge }) {
  const { id, from, to, field, allowance } = challenge;
  const [accepting, setAccepting] = useState(false);
  const [army, choice] = useArmy(t("campaign-your-army"), freeArmies(page, to));
  const title = t("campaign-challenge", { from: factionName(page, from), to: factionName(page, to) });
  return (
    <li>
      <div>
        {title}
        <p class="faint">
          {field}
          {allowance !== null && ` · ${t("deadline-allowance")}: ${tellLength(allowance)}`}
        </p>
      </div>
      {speaksFor(page, to) && (
        <Button kind="primary" onClick={() => setAccepting(true)}>
          {t("campaign-accept")}
        </Button>
      )}
      <Do kind="quiet" run={() => step({ do: "decline", challenge: id })}>
        {t(page.status.you === from ? "campaign-withdraw" : "campaign-decline")}
      </Do>
      {accepting && (
        <Form
          title={title}
          submit={t("campaign-accept")}
          onSubmit={() => step({ do: "accept", challenge: id, army: army?.id ?? "" })}
          onClose={() => setAccepting(false)}
        >
          {choice}
        </Form>
      )}
    </li>
  );
}

function Allowance({ value, onChange }: { value: number; onChange(value: number): void }) {
  const options = ALLOWANCES.map((value) => ({ value, label: value ? tellLength(value) : t("deadline-no-allowance") }));
  return <Select label={t("deadline-allowance")} value={value} options={options} onChange={onChange} />;
}

function NewChallenge({ page, step, onClose }: Asking) {
  const { value: library } = useRemote(api.library, null);
  const { factions, you, ruleset } = page.status;
  const enemies = factions.filter(({ id }) => id !== you);
  const [army, choice] = useArmy(t("campaign-your-army"), freeArmies(page, you ?? ""));
  const [enemy, setEnemy] = useState(enemies[0]?.id ?? "");
  const [scenario, setScenario] = useState("");
  const [allowance, setAllowance] = useState(0);
  const fields = [
    { id: "", title: t("campaign-usual-field") },
    ...(library?.scenarios ?? []).filter((one) => one.ruleset === ruleset),
  ];
  const send = () =>
    step({ do: "challenge", army: army?.id ?? "", enemy, scenario: scenario || null, allowance: allowance || null });
  return (
    <Form title={t("campaign-new-challenge")} onSubmit={send} onClose={onClose}>
      <p>{t("campaign-challenge-about")}</p>
      {choice}
      <Select
        label={t("campaign-enemy")}
        value={enemy}
        options={enemies.map(({ id, name }) => ({ value: id, label: name }))}
        onChange={setEnemy}
      />
      <Select
        label={t("campaign-field")}
        value={scenario}
        options={fields.map(({ id, title }) => ({ value: id, label: title }))}
        onChange={setScenario}
      />
      <Allowance value={allowance} onChange={setAllowance} />
    </Form>
  );
}

function NewBattle({ page, step, onClose }: Asking) {
  const { value: library } = useRemote(api.library, null);
  const free = freeArmies(page);
  const [first, firstChoice] = useArmy(t("campaign-first-army"), free);
  const [second, secondChoice] = useArmy(
    t("campaign-second-army"),
    free.filter(({ faction }) => faction !== first?.faction),
  );
  const [leaders, setLeaders] = useState([PERSON, PERSON]);
  const [source, setSource] = useState<Source>({});
  const [refereed, setRefereed] = useState(true);
  const [allowance, setAllowance] = useState(0);
  const bot = (index: number) => (leaders[index] === PERSON ? null : (leaders[index] ?? null));
  const start = () =>
    step({
      do: "battle",
      armies: [first?.id ?? "", second?.id ?? ""],
      ...source,
      bots: [bot(0), bot(1)],
      unrefereed: !refereed,
      allowance: allowance || null,
    });
  const players = [{ value: PERSON, label: t("campaign-its-player") }, ...(library?.bots ?? []).map(playerOption)];
  return (
    <Form title={t("campaign-new-battle")} onSubmit={start} onClose={onClose}>
      {[firstChoice, secondChoice].map((choice, index) => (
        <div key={index} class="grid">
          {choice}
          <Select
            label={t("campaign-led-by")}
            value={leaders[index] ?? PERSON}
            options={players}
            onChange={(leader) => setLeaders(leaders.with(index, leader))}
          />
        </div>
      ))}
      {library && (
        <ScenarioChoice
          label={t("campaign-field")}
          library={library}
          ruleset={page.status.ruleset}
          usual={t("campaign-usual-field")}
          value={source}
          onChange={setSource}
        />
      )}
      <Allowance value={allowance} onChange={setAllowance} />
      <Toggle label={t("campaign-refereed")} value={refereed} onChange={setRefereed} />
    </Form>
  );
}
