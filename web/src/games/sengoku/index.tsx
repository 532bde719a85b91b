import type { GameModule } from "../kit";
import { calculators, calculatorWords } from "./calculators";
import en from "./en.ftl?raw";
import { Planner } from "./planner";
import { Player, playerWords } from "./player";
import ru from "./ru.ftl?raw";
import type { Board, Scenes } from "./types.gen";
import "./field.css";
import "./layout.css";
import "./style.css";

const words = [{ en, ru }, playerWords, calculatorWords];

export default {
  words: { en: words.map(({ en }) => en).join("\n"), ru: words.map(({ ru }) => ru).join("\n") },
  Planner,
  Player,
  calculators,
} satisfies GameModule<Board, Scenes>;
