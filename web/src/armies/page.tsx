import { useState } from "preact/hooks";
import { api } from "../api/client";
import { useAction, useRemote } from "../lib/remote";
import { useTitle } from "../lib/router";
import { t } from "../lib/words";
import { Button, Card } from "../ui/controls";
import { Document } from "../ui/document";
import { Icon } from "../ui/icon";
import { Problems } from "../ui/problems";
import { Sheet } from "../ui/sheet";
import { offerUndo } from "../ui/undo";
import { Downloads, marchOut, OpenArmy } from "./parts";
import { armiesApi, type ShelvedArmy, shelvedArmies, titleOf, unshelveArmy } from "./shelf";

export function ArmiesPage() {
  const { value: library, problems } = useRemote(api.library, null);
  const [opened, open] = useState<string>();
  const shown = shelvedArmies().find(({ id }) => id === opened);
  useTitle(t("armies-mine"));
  return (
    <div class="narrow stack">
      <h1>{t("armies-mine")}</h1>
      <p class="faint">{t("armies-about")}</p>
      <div class="row">
        <OpenArmy onOpen={open} />
        <a class="button plain" href="/calculators">
          {t("armies-build")}
        </a>
      </div>
      <Problems problems={problems} />
      {library?.games.map(({ id, title }) => {
        const armies = shelvedArmies(id);
        return (
          armies.length > 0 && (
            <Card key={id} title={title}>
              <ul class="tools">
                {armies.map((army) => (
                  <li key={army.id}>
                    <button type="button" onClick={() => open(army.id)}>
                      <span>
                        <b>{army.name}</b> {army.origin && <small>{army.origin}</small>}
                      </span>
                      <Icon name="right" />
                    </button>
                  </li>
                ))}
              </ul>
            </Card>
          )
        );
      })}
      {shown && <ArmySheet army={shown} onClose={() => open(undefined)} />}
    </div>
  );
}

function ArmySheet({ army, onClose }: { army: ShelvedArmy; onClose(): void }) {
  const { value: read, problems } = useRemote(() => armiesApi.read(army.text), army.text);
  const marching = useAction();
  const sides = read?.second ? [undefined, army.id] : [army.id];
  const discard = () => {
    offerUndo(t("armies-deleted", { name: army.name }), unshelveArmy(army));
    onClose();
  };
  return (
    <Sheet wide title={titleOf(army)} onClose={onClose}>
      <div class="row">
        <Button kind="primary" onClick={() => marching.run(() => marchOut(army.ruleset, sides))}>
          {t("armies-to-battle")}
        </Button>
        <Downloads army={read ?? { ...army, csv: null }} />
        <Button kind="quiet" icon="bin" onClick={discard}>
          {t("armies-delete")}
        </Button>
      </div>
      <Problems problems={[...problems, ...marching.problems]} />
      <div class="roster">{read && <Document blocks={read.roster} />}</div>
    </Sheet>
  );
}
