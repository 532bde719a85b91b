import { loadGame } from "../games/load";
import { addWords } from "../lib/words";
import type { EditorModule } from "./contract";

const folders = import.meta.glob<EditorModule>("../games/*/editor/index.tsx", { import: "default" });

/** The scenarios of a game with no editor of its own are edited as text. */
export async function loadEditor(ruleset: string): Promise<EditorModule | undefined> {
  const [editor] = await Promise.all([folders[`../games/${ruleset}/editor/index.tsx`]?.(), loadGame(ruleset)]);
  editor?.words.forEach(addWords);
  return editor;
}
