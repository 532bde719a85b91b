import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../lib/words";
import { Cited } from "../ui/rule";
import type { Editing, Fault, Path } from "./contract";
import { startsWith } from "./document";

export const EditingContext = createContext<Editing>({ document: {}, set() {}, faults: [], text: "", stale: true });

export function useEditing(): Editing {
  return useContext(EditingContext);
}

export function useFaults(path: Path, deep = true): Fault[] {
  const { faults } = useEditing();
  // A key that the game does not know has no field, so its table answers for it.
  const isOwn = (fault: Fault) => fault.path.length - Number(fault.stray) === path.length;
  return faults.filter((fault) => startsWith(fault.path, path) && (deep || isOwn(fault)));
}

/** The faults of the value at `path` itself or, if `deep`, of all within it too. `id` is for a field's own. */
export function Faults({ path, deep = false, id }: { path: Path; deep?: boolean; id?: string }) {
  const faults = useFaults(path, deep);
  if (faults.length === 0) return null;
  return (
    <div class="editor-faults" id={id}>
      {faults.map(({ message, hint, missing, path: at }, index) => (
        <p key={index}>
          <Cited text={id && missing && at.length === path.length ? t("editor-needed") : message} />
          {hint && (
            <small>
              <Cited text={hint} />
            </small>
          )}
        </p>
      ))}
    </div>
  );
}

/** Marks where a value is edited, so that its faults lead here, and shows them: see `Faults` for `deep`. */
export function Place(props: { path: Path; deep?: boolean; class?: string; children: ComponentChildren }) {
  return (
    <div class={`editor-place ${props.class ?? "stack tight"}`} data-path={JSON.stringify(props.path)} tabIndex={-1}>
      {props.children}
      <Faults path={props.path} deep={props.deep} />
    </div>
  );
}
