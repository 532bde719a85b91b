// What starting a battle, importing one and running the lab have in common.

import { remembered } from "./storage";
import { maybe } from "./words";

/** Stands for a seat that no bot plays. */
export const PERSON = "person";

export const hostKey = remembered("host-key", "");

/** A person or a bot, as an option of a menu. */
export function playerOption(value: string) {
  return { value, label: maybe(`player-${value}`) ?? value };
}
