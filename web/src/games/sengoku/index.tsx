import type { GameModule } from "../kit";
import en from "./en.ftl?raw";
import { Planner } from "./planner";
import ru from "./ru.ftl?raw";
import type { Board } from "./types.gen";
import "./field.css";
import "./layout.css";
import "./style.css";

export default {
  words: { en, ru },
  Planner,
} satisfies GameModule<Board>;
