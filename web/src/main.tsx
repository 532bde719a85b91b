import { render } from "preact";
import "./styles/base.css";
import "./styles/ui.css";
import "./styles/fields.css";
import "./styles/sheets.css";
import "./styles/documents.css";
import "./styles/pages.css";
import "./styles/battle.css";
import "./styles/screen.css";
import { App } from "./app";
import { STANDALONE } from "./lib/standalone";
import { guardTaps } from "./lib/taps";
import { keepInStep } from "./person/link";

guardTaps();
if (!STANDALONE) keepInStep();
const root = document.getElementById("app");
if (root) render(<App />, root);
