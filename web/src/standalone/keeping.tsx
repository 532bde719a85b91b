import { useState } from "preact/hooks";
import type { Problem } from "../api/types.gen";
import { leagues } from "../lib/leagues";
import { useAction, useRemote } from "../lib/remote";
import { t } from "../lib/words";
import { Button, Card, Chip, FileButton, Notice } from "../ui/controls";
import { Problems } from "../ui/problems";
import {
  restore,
  saveBattle,
  saveEverything,
  storedArmies,
  storedBattles,
  storedLeagues,
  storedScenarios,
} from "./backup";
import { edition, isPersistent } from "./rows";
import { filed } from "./tasks";

interface Item {
  id: string;
  title: string;
  about: string;
  href?: string;
  isSaved: boolean;
  save?(): Promise<void>;
}

function useItems(): { items: Item[]; problems: Problem[] } {
  const { value, problems } = useRemote(() => Promise.all([storedBattles(), storedLeagues()]), edition.value);
  const [battles, kept] = value ?? [[], []];
  const ofBattles = battles.map(({ id, tip, title, turn_title, token }) => ({
    id,
    title,
    about: turn_title,
    href: `/battle#${token}`,
    isSaved: filed.value[id] === tip,
    save: () => saveBattle(token, title),
  }));
  const ofLeagues = kept.map(({ id, tip, tokens }) => {
    // The organiser's link was opened first.
    const known = leagues.value.findLast(({ token }) => tokens.includes(token));
    const href = known && `/${known.kind}#${known.token}`;
    const about = t("keeping-league");
    return { id, title: known?.title ?? about, about, href, isSaved: filed.value[id] === tip };
  });
  const ofScenarios = storedScenarios().map((one) => ({ ...one, about: t("scenario"), href: `/editor/${one.id}` }));
  const ofArmies = storedArmies().map((one) => ({ ...one, about: t("keeping-army"), href: "/armies" }));
  return { items: [...ofLeagues, ...ofBattles, ...ofScenarios, ...ofArmies], problems };
}

/** What this browser keeps, what of it is in no file, and the button that saves it all. */
export function Keeping() {
  const { items, problems } = useItems();
  const saving = useAction();
  const [restored, setRestored] = useState<number | null>(null);
  const unsaved = items.filter(({ isSaved }) => !isSaved).length;
  return (
    <Card title={t("keeping")}>
      <p>{t(isPersistent.value ? "keeping-about" : "keeping-about-unpromised")}</p>
      {items.length > 0 && (
        <details class="keeping">
          <summary>
            <Chip tone={unsaved > 0 ? "seal" : "good"}>{t("keeping-unsaved", { count: unsaved })}</Chip>
          </summary>
          <ul class="list">
            {items.map(({ id, title, about, href, isSaved, save }) => (
              <li key={id}>
                <div>
                  <a href={href}>{title}</a>
                  <p class="faint">
                    {about} · {t(isSaved ? "keeping-in-file" : "keeping-in-no-file")}
                  </p>
                </div>
                {save && (
                  <Button
                    kind="quiet"
                    icon="save"
                    label={t("keeping-save-one", { title })}
                    onClick={() => saving.run(save)}
                  />
                )}
              </li>
            ))}
          </ul>
        </details>
      )}
      <div class="row">
        <Button
          kind={unsaved > 0 ? "primary" : "plain"}
          icon="save"
          disabled={saving.busy}
          onClick={() => saving.run(saveEverything)}
        >
          {t("keeping-save")}
        </Button>
        <FileButton accept=".zip" onFile={async (file) => setRestored(await restore(file))}>
          {t("keeping-restore")}
        </FileButton>
      </div>
      {restored !== null && <Notice tone="good">{t("keeping-restored", { count: restored })}</Notice>}
      <Problems problems={[...problems, ...saving.problems]} />
    </Card>
  );
}
