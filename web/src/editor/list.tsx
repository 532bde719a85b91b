import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../lib/words";
import { Button, Chip } from "../ui/controls";
import { Icon } from "../ui/icon";
import type { Path, Value } from "./contract";
import { itemPaths, listAt, startsWith } from "./document";
import { Faults, Place, useEditing, useFaults } from "./faults";
import { SoughtContext } from "./seeking";

interface FoldProps {
  path: Path;
  title: string;
  /** A line that says what is inside. */
  about?: string;
  icon?: ComponentChildren;
  open: boolean;
  onToggle(open: boolean): void;
  children: ComponentChildren;
}

/** The form of one table, closed to a line. It opens when a fault leads into it. */
export function Fold({ path, title, about, icon, open, onToggle, children }: FoldProps) {
  const sought = useContext(SoughtContext);
  const count = useFaults(path).length;
  useLayoutEffect(() => {
    if (sought && startsWith(sought, path)) onToggle(true);
  }, [sought]);
  return (
    <div class="editor-place editor-fold" data-path={JSON.stringify(path)} tabIndex={-1}>
      <button type="button" aria-expanded={open} onClick={() => onToggle(!open)}>
        {icon}
        <span>
          <b>{title}</b> <small>{about}</small>
        </span>
        {count > 0 && <Chip tone="bad">{t("editor-faults", { count })}</Chip>}
        <Icon name={open ? "up" : "down"} />
      </button>
      {open && (
        <div class="stack">
          <Faults path={path} />
          {children}
        </div>
      )}
    </div>
  );
}

interface ListProps {
  path: Path;
  /** The closed line of an item. */
  describe(item: Path, index: number): Pick<FoldProps, "title" | "about" | "icon">;
  /** The label of the button that adds `fresh()`. */
  add: string;
  fresh(): Value;
  children(item: Path, index: number): ComponentChildren;
}

/** A list of tables, open one at a time, to add to, copy, reorder and remove from. */
export function ListField({ path, describe, add, fresh, children }: ListProps) {
  const { document, set } = useEditing();
  const [open, setOpen] = useState<number | null>(null);
  const items = listAt(document, path);
  const splice = (start: number, count: number, added: Value[], opened: number | null) => {
    const next = [...items.slice(0, start), ...added, ...items.slice(start + count)];
    set(path, next.length > 0 ? next : undefined);
    setOpen(opened);
  };
  const swap = (first: number, opened: number) => splice(first, 2, items.slice(first, first + 2).reverse(), opened);
  return (
    <Place path={path}>
      {itemPaths(document, path).map((item, index) => (
        <Fold
          key={index}
          path={item}
          {...describe(item, index)}
          open={open === index}
          onToggle={(opened) => setOpen(opened ? index : null)}
        >
          {children(item, index)}
          <div class="row">
            <Button
              icon="up"
              label={t("editor-up")}
              disabled={index === 0}
              onClick={() => swap(index - 1, index - 1)}
            />
            <Button
              icon="down"
              label={t("editor-down")}
              disabled={index === items.length - 1}
              onClick={() => swap(index, index + 1)}
            />
            <Button
              icon="copy"
              label={t("editor-duplicate")}
              onClick={() => splice(index + 1, 0, items.slice(index, index + 1), index + 1)}
            />
            <Button icon="bin" onClick={() => splice(index, 1, [], null)}>
              {t("editor-remove")}
            </Button>
          </div>
        </Fold>
      ))}
      <div class="row">
        <Button icon="plus" onClick={() => splice(items.length, 0, [fresh()], items.length)}>
          {add}
        </Button>
      </div>
    </Place>
  );
}
