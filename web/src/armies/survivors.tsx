import { useState } from "preact/hooks";
import type { Battle, SavedArmy } from "../api/types.gen";
import { type Remote, useAction, useRemote } from "../lib/remote";
import { t } from "../lib/words";
import { Button } from "../ui/controls";
import { Document } from "../ui/document";
import { Toggle } from "../ui/fields";
import { Problems } from "../ui/problems";
import { Sheet } from "../ui/sheet";
import { Downloads, marchOut } from "./parts";
import { armiesApi, shelveArmy } from "./shelf";

interface Props {
  token: string;
  battle: Battle;
}

/** What a finished battle has left of both armies, and the way on to the next. */
export function FightOn(props: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="flag" onClick={() => setOpen(true)}>
        {t("armies-fight-on")}
      </Button>
      {isOpen && (
        <Sheet wide title={t("armies-survivors")} onClose={() => setOpen(false)}>
          <Survivors {...props} />
        </Sheet>
      )}
    </>
  );
}

function Survivors({ token, battle: { seats, ruleset, title } }: Props) {
  const [healed, setHealed] = useState(false);
  const ask = (side: number) => () => armiesApi.survivors(token, seats[side]?.id ?? "", healed);
  const sides: Remote<SavedArmy>[] = [useRemote(ask(0), healed), useRemote(ask(1), healed)];
  const marching = useAction();
  const march = () => {
    const kept = sides.map(({ value }) => value && shelveArmy(value, t("armies-after", { title })));
    return marchOut(ruleset, kept, title);
  };
  const isReady = sides.every(({ pending }) => !pending) && sides.some(({ value }) => value);
  return (
    <>
      <Toggle label={t("armies-healed")} value={healed} onChange={setHealed} />
      <Button kind="primary" disabled={!isReady || marching.busy} onClick={() => marching.run(march)}>
        {t("armies-next-battle")}
      </Button>
      <Problems problems={marching.problems} />
      {sides.map(({ value, problems, pending }, side) => (
        <section key={side} class="stack roster">
          <h3>{value?.name ?? seats[side]?.title}</h3>
          {value && <Document blocks={value.roster} />}
          <div class="row">{value && !pending && <Downloads army={value} />}</div>
          <Problems problems={problems} />
        </section>
      ))}
    </>
  );
}
