import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { Library, Scenario } from "../api/types.gen";
import { ArmiesChoice, type Source, useEnlisted } from "../armies/enlisting";
import { AdviserChoice } from "../battle/advice";
import { NO_TERMS, TermsFields } from "../battle/deadline";
import { readText } from "../lib/files";
import { builtInScenario, keepScenario, OWN, ownScenario } from "../lib/handover";
import { hostKey, PERSON, playerOption } from "../lib/hosting";
import { useAction, useRemote } from "../lib/remote";
import { addressState, go, useTitle } from "../lib/router";
import { shelve } from "../lib/shelf";
import { STANDALONE } from "../lib/standalone";
import { seatHere } from "../lib/table";
import { t } from "../lib/words";
import { FORUM_PATH } from "../referee/tools";
import { Button, Card, FileButton, Notice } from "../ui/controls";
import { Choice, Select, TextField, Toggle } from "../ui/fields";
import { Problems } from "../ui/problems";

/** The referee's seat, with players who only write on a forum. No seat's id has a space. */
const FORUM = "forum referee";

export function NewBattlePage() {
  const { value: library, problems } = useRemote(api.library, null);
  const [wish, setWish] = addressState({ scenario: "", alone: false, first: "", second: "" });
  const text = ownScenario();
  const isOwn = wish.scenario === OWN && text !== null;
  const file = useRemote(text === null ? null : () => api.readScenario(text), text);
  const builtIn = library && builtInScenario(library, wish.scenario);
  const own = file.value && { ...file.value, id: OWN };
  const scenario = isOwn ? own : builtIn;
  const enlisted = useEnlisted(scenario, isOwn ? { scenario_text: text } : { scenario: scenario?.id }, wish);
  useTitle(t("new-battle"));
  if (!library) return <Problems problems={problems} />;

  const groups = [
    ...library.games.map(({ id, title }) => ({
      title,
      offered: library.scenarios.filter(({ ruleset }) => ruleset === id),
    })),
    ...(own ? [{ title: t("scenario-yours"), offered: [own] }] : []),
  ];
  const open = async (chosen: File) => {
    keepScenario(await readText(chosen));
    setWish({ scenario: OWN });
  };
  return (
    <div class="narrow stack">
      <h1>{t("new-battle")}</h1>
      <Card title={t("scenario")}>
        <div class="stack scenarios">
          {groups.map(({ title, offered }) => (
            <Choice
              cards
              key={title}
              label={title}
              value={scenario?.id}
              options={offered.map(({ id, title }) => ({ value: id, label: title }))}
              onChange={(id) => id && setWish({ scenario: id })}
            />
          ))}
        </div>
        <div class="row">
          <FileButton accept=".toml,.txt" onFile={open}>
            {t("scenario-file")}
          </FileButton>
          <a class="button plain" href="/editor">
            {t("scenario-make")}
          </a>
        </div>
        {isOwn && <Problems problems={file.problems} source={text} />}
        {!isOwn && !builtIn && <Notice tone="bad">{t("scenario-missing")}</Notice>}
      </Card>
      {scenario && scenario.house_rules.length > 0 && <HouseRules scenario={scenario} />}
      {scenario && <ArmiesChoice scenario={scenario} wanted={wish} onChange={setWish} problems={enlisted.problems} />}
      {enlisted.scenario && (
        <Seating
          key={enlisted.scenario.seats.map(({ id }) => id).join()}
          library={library}
          scenario={enlisted.scenario}
          source={enlisted.source}
          alone={wish.alone}
        />
      )}
    </div>
  );
}

function HouseRules({ scenario }: { scenario: Scenario }) {
  return (
    <Card title={t("house-rules")}>
      <ul class="indented">
        {scenario.house_rules.map((change) => (
          <li key={change}>{change}</li>
        ))}
      </ul>
    </Card>
  );
}

interface SeatingProps {
  library: Library;
  scenario: Scenario;
  /** Without one, the battle cannot start yet. */
  source?: Source;
  alone: boolean;
}

function Seating({ library, scenario: { title, seats }, source, alone }: SeatingProps) {
  const [role, setRole] = useState(seats[0]?.id ?? "referee");
  const own = role === FORUM ? "referee" : role;
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const [chosenAdviser, setAdviser] = useState<string>();
  const [terms, setTerms] = useState(NO_TERMS);
  const [together, setTogether] = useState(STANDALONE);
  const starting = useAction();

  // Friends take the two commands; a referee usually has a player for every seat.
  const usual = (index: number) => (!alone && (index < 2 || own === "referee") ? PERSON : "script");
  const others = seats
    .map((seat, index) => ({ ...seat, player: chosen[seat.id] ?? usual(index) }))
    .filter(({ id }) => id !== own);
  const withPeople = others.some(({ player }) => player === PERSON);
  // Strong advice is unfair only to a person.
  const adviser = chosenAdviser ?? (withPeople ? "script" : "general");
  const start = async () => {
    const bots = Object.fromEntries(
      others.filter(({ player }) => player !== PERSON).map(({ id, player }) => [id, player]),
    );
    const deadlines = withPeople && terms.allowance ? terms : {};
    const { token } = await api.start({ ...source, ...deadlines, seat: own, bots, adviser, host_key: hostKey.value });
    shelve(token);
    // If the seating fails, the page of links has a button to try again.
    const isSeated = together && role !== FORUM && (await seatHere(token).then(() => true, console.warn));
    go(`${role === FORUM ? FORUM_PATH : withPeople && !isSeated ? "/links" : "/battle"}#${token}`);
  };
  const person = {
    value: PERSON,
    label: t(role === FORUM ? "player-on-forum" : together ? "player-here" : "player-person"),
  };
  const players = [person, ...library.bots.map(playerOption)];
  const roles = [
    ...seats.map(({ id, title }) => ({ value: id, label: title })),
    { value: "referee", label: t("referee") },
    { value: FORUM, label: t("forum-referee") },
  ];
  return (
    <>
      <Card>
        <Choice label={t("your-seat")} value={role} options={roles} onChange={setRole} />
        <p class="faint">{t(role === FORUM ? "as-forum-referee" : own === "referee" ? "as-referee" : "no-referee")}</p>
        <div class="grid">
          {others.map(({ id, title, player }) => (
            <Select
              key={id}
              label={title}
              value={player}
              options={players}
              onChange={(value) => setChosen({ ...chosen, [id]: value })}
            />
          ))}
        </div>
        {withPeople && role !== FORUM && !STANDALONE && (
          <Toggle label={t("table-together")} value={together} onChange={setTogether} />
        )}
        <AdviserChoice value={adviser} onChange={setAdviser} />
        {withPeople && <TermsFields terms={terms} onChange={setTerms} />}
        {library.needs_host_key && <TextField label={t("host-key")} value={hostKey.value} onChange={hostKey.set} />}
      </Card>
      <div class="card stack tight page-action">
        <p class="faint">
          {title} · {t("you-are", { seat: roles.find(({ value }) => value === role)?.label ?? "" })}
        </p>
        <Problems problems={starting.problems} />
        <Button kind="primary" disabled={starting.busy || !source} onClick={() => starting.run(start)}>
          {t("start-battle")}
        </Button>
      </div>
    </>
  );
}
