// The house-rules tab. It knows no game: the server describes what can be changed.

import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import { useRemote } from "../../lib/remote";
import { addWords, t } from "../../lib/words";
import { Button, Card } from "../../ui/controls";
import { TextField, Toggle } from "../../ui/fields";
import { Icon } from "../../ui/icon";
import { Problems } from "../../ui/problems";
import type { Editing, Path, Section } from "../contract";
import { startsWith, textAt } from "../document";
import { useEditing } from "../faults";
import { SoughtContext } from "../seeking";
import en from "./en.ftl?raw";
import { SettingField } from "./field";
import { LineFold, Types } from "./lines";
import ru from "./ru.ftl?raw";
import { isChanged, isOption, type Line, linesOf, matches, type Setting, TYPES, typesOf } from "./settings";
import "./style.css";

addWords({ en, ru });

/** The section for a game whose house rules are under these keys. Its title is `GAME-editor-house`. */
export function houseRules(...keys: string[]): Section {
  return { id: "house", paths: keys.map((key) => [key]), Component: HouseRules };
}

function HouseRules({ document }: Editing) {
  const ruleset = textAt(document, ["ruleset"])?.toLowerCase() ?? "";
  const { value, problems } = useRemote(() => api.settings(ruleset), ruleset);
  return value ? <Form described={value as Setting[]} /> : <Problems problems={problems} />;
}

function Form({ described }: { described: Setting[] }) {
  const { document, set } = useEditing();
  const [search, setSearch] = useState("");
  // What was changed when the filter was set stays in sight, even as it is typed back to its default.
  const [only, setOnly] = useState<string[] | null>(null);
  const builtIn = linesOf(described.filter(({ path }) => path[0] === TYPES));
  const types = typesOf(document, builtIn);
  const others = described.filter(({ path }) => path[0] !== TYPES);
  const changed = described.filter((setting) => isChanged(document, setting));
  const added = types.slice(builtIn.length);

  const shown = (setting: Setting) => matches(setting, search) && (only?.includes(setting.path.join()) ?? true);
  const shownLine = (line: Line) => line.settings.some(shown);
  const options = others.filter(isOption).filter(shown);
  const numbers = others.filter((setting) => !isOption(setting));
  const chapters = [...new Set(numbers.filter(shown).map(({ chapter }) => chapter))];
  const narrow = (on: boolean) =>
    setOnly(on ? [...changed, ...added.flatMap(({ settings }) => settings)].map(({ path }) => path.join()) : null);
  const resetAll = () => {
    for (const setting of changed) set(isOption(setting) ? ["options"] : setting.path, undefined);
  };
  return (
    <div class="stack house">
      <p class="faint">{t("house-about")}</p>
      <div class="house-tools">
        <TextField label={t("house-search")} value={search} onChange={setSearch} />
        <Toggle
          label={t("house-only-changed", { count: changed.length + added.length })}
          value={only !== null}
          onChange={narrow}
        />
        <Button icon="undo" disabled={changed.length === 0} onClick={resetAll}>
          {t("house-reset-all")}
        </Button>
      </div>
      {options.length + chapters.length === 0 && !types.some(shownLine) && <p role="status">{t("house-nothing")}</p>}
      <Types all={types} builtIn={builtIn.length} shown={shownLine} />
      {options.length > 0 && (
        <Card title={t("house-options")}>
          <div class="house-fields">
            {options.map((setting) => (
              <SettingField key={setting.path.join()} setting={setting} cited />
            ))}
          </div>
        </Card>
      )}
      {chapters.length > 0 && (
        <Card title={t("house-numbers")}>
          <div class="stack tight">
            {chapters.map((title) => {
              const settings = numbers.filter(({ chapter }) => chapter === title);
              return (
                <Chapter
                  // Not the title, so that it stays open in the other language.
                  key={settings[0]?.path.join()}
                  title={title}
                  settings={settings}
                  shown={shown}
                  narrowed={search.trim() !== "" || only !== null}
                />
              );
            })}
          </div>
        </Card>
      )}
    </div>
  );
}

interface ChapterProps {
  title: string;
  settings: Setting[];
  shown(setting: Setting): boolean;
  /** Only some settings are shown, so it opens by itself. */
  narrowed: boolean;
}

function Chapter({ title, settings, shown, narrowed }: ChapterProps) {
  const { document } = useEditing();
  const sought = useContext(SoughtContext);
  const [open, setOpen] = useState(narrowed);
  const [openLine, setOpenLine] = useState<Path>();
  useLayoutEffect(() => setOpen(narrowed), [narrowed]);
  useLayoutEffect(() => {
    if (sought && settings.some(({ path }) => startsWith(sought, path))) setOpen(true);
  }, [sought]);
  const count = settings.filter((setting) => isChanged(document, setting)).length;
  const single = settings.filter((setting) => setting.line === null && shown(setting));
  const lines = linesOf(settings).filter((line) => line.settings.some(shown));
  return (
    <div class="editor-fold">
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        <span>
          <b>{title}</b>
        </span>
        {count > 0 && (
          <span class="chip bad unbroken" title={t("house-changes", { count })}>
            ★ {count}
          </span>
        )}
        <Icon name={open ? "up" : "down"} />
      </button>
      {open && (
        <div class="stack tight">
          <div class="house-fields house-wide">
            {single.map((setting) => (
              <SettingField key={setting.path.join()} setting={setting} cited />
            ))}
          </div>
          {lines.map((line) => (
            <LineFold
              key={line.path.join()}
              line={line}
              open={line.path.join() === openLine?.join()}
              onToggle={(opened) => setOpenLine(opened ? line.path : undefined)}
            />
          ))}
        </div>
      )}
    </div>
  );
}
