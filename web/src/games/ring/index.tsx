import type { GameModule } from "../kit";
import { CheckCalculator } from "./check";
import en from "./en.ftl?raw";
import ru from "./ru.ftl?raw";

export default {
  words: { en, ru },
  calculators: [{ id: "check", Component: CheckCalculator }],
} satisfies GameModule;
