import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../lib/words";
import { Button, Card } from "../../ui/controls";
import { Cited } from "../../ui/rule";
import type { Table } from "../contract";
import { freshKey } from "../document";
import { Place, useEditing } from "../faults";
import { Fold } from "../list";
import { SettingField, spell } from "./field";
import { isChanged, type Line, TYPES, valueIn } from "./settings";

interface LineProps {
  line: Line;
  /** The scenario added it. */
  own?: boolean;
  open: boolean;
  onToggle(open: boolean): void;
  /** More buttons. */
  children?: ComponentChildren;
}

/** A line of one of the rules' tables, closed to its numbers. */
export function LineFold({ line: { path, title, settings }, own, open, onToggle, children }: LineProps) {
  const { document, set } = useEditing();
  const changed = !own && settings.some((setting) => isChanged(document, setting));
  const about = settings
    .filter((setting) => setting.takes.kind === "number" && valueIn(document, setting))
    .map((setting) => `${setting.title}\u00a0${spell(setting, valueIn(document, setting))}`);
  return (
    <div class={own || changed ? "house-line house-changed" : "house-line"} data-line={path.join(".")}>
      <Fold
        path={path}
        title={own || changed ? `★ ${title}` : title}
        about={about.join(" · ")}
        open={open}
        onToggle={onToggle}
      >
        <div class="house-fields">
          {settings.map((setting, at) => (
            <SettingField key={at} setting={setting} />
          ))}
        </div>
        <div class="row">
          {children}
          {(own || changed) && (
            <Button icon={own ? "bin" : "undo"} onClick={() => set(path, undefined)}>
              {t(own ? "editor-remove" : "house-reset-line")}
            </Button>
          )}
          <Cited text={`§${settings[0]?.rule}`} />
        </div>
      </Fold>
    </div>
  );
}

/** `all` the types, of which the first so many are `builtIn` and some are `shown`. */
export function Types({ all, builtIn, shown }: { all: Line[]; builtIn: number; shown(line: Line): boolean }) {
  const { document, set } = useEditing();
  const [open, setOpen] = useState<string>();
  const idOf = (line: Line) => String(line.path[1]);
  // A copy is written out in full, so that it stays as it is when its model changes.
  const copy = (model: Line, stem: string, name: string) => {
    const values: Table = Object.fromEntries(model.settings.map((one) => [one.path.at(-1), valueIn(document, one)]));
    const id = freshKey(stem, all.map(idOf));
    const names = all.map(({ title }) => title);
    set([TYPES, id], { ...values, name: freshKey(name, names, " ") });
    setOpen(id);
  };
  const listed = all.filter((line) => shown(line) || idOf(line) === open);
  if (listed.length === 0) return null;
  return (
    <Card title={t("house-types")}>
      <Place path={[TYPES]}>
        {listed.map((line) => (
          <LineFold
            key={idOf(line)}
            line={line}
            own={all.indexOf(line) >= builtIn}
            open={idOf(line) === open}
            onToggle={(opened) => setOpen(opened ? idOf(line) : undefined)}
          >
            <Button icon="copy" onClick={() => copy(line, idOf(line), line.title)}>
              {t("editor-duplicate")}
            </Button>
          </LineFold>
        ))}
      </Place>
      <div class="row">
        <Button icon="plus" onClick={() => all[0] && copy(all[0], "new-type", t("house-new-type"))}>
          {t("house-add-type")}
        </Button>
      </div>
    </Card>
  );
}
