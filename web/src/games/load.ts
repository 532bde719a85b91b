import { type Remote, useRemote } from "../lib/remote";
import { addWords } from "../lib/words";
import type { GameModule } from "./kit";

const folders = import.meta.glob<GameModule>("./*/index.tsx", { import: "default" });

/** A game with no folder of its own is played through the text box. */
export async function loadGame(ruleset: string): Promise<Partial<GameModule>> {
  const game = await folders[`./${ruleset}/index.tsx`]?.();
  if (game) addWords(game.words);
  return game ?? {};
}

export function useGame(ruleset: string): Remote<Partial<GameModule>> {
  return useRemote(() => loadGame(ruleset), ruleset);
}
