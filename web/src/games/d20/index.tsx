import type { GameModule } from "../kit";
import { ArmyBuilder } from "./builder";
import { StrategyCalculator } from "./calculator";
import en from "./en.ftl?raw";
import { Planner } from "./planner";
import { Player } from "./player";
import ru from "./ru.ftl?raw";
import type { Board, Scenes } from "./types.gen";
import "./style.css";

export default {
  words: { en, ru },
  Planner,
  Player,
  calculators: [
    { id: "armies", Component: ArmyBuilder },
    { id: "strategy", Component: StrategyCalculator },
  ],
} satisfies GameModule<Board, Scenes>;
