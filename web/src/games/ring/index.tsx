import type { GameModule } from "../kit";
import { CheckCalculator } from "./check";
import en from "./en.ftl?raw";
import { Planner } from "./planner";
import { Player } from "./player";
import ru from "./ru.ftl?raw";
import type { Board, Scenes } from "./types.gen";
import "./field.css";
import "./planner.css";
import "./player.css";

export default {
  words: { en, ru },
  Planner,
  Player,
  calculators: [{ id: "check", Component: CheckCalculator }],
} satisfies GameModule<Board, Scenes>;
