import { computed, effect, signal } from "@preact/signals";
import { remembered } from "./storage";

const system = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(system.matches);
system.addEventListener("change", () => {
  systemIsDark.value = system.matches;
});

const chosen = remembered<boolean | null>("dark", null);

export const dark = computed(() => chosen.value ?? systemIsDark.value);

/** Going back to the system's theme follows the system again. */
export function toggleTheme() {
  chosen.set(dark.value === systemIsDark.value ? !dark.value : null);
}

effect(() => {
  document.documentElement.dataset.theme = dark.value ? "dark" : "light";
});

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
