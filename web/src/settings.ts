import { whereUnchosen } from "./backup/merges";
import { isFlag, oneOf } from "./backup/shapes";
import { type Language, languages } from "./i18n";
import { remembered } from "./remembered";

export interface Settings {
  /** Null follows the browser. */
  language: Language | null;
  theme: "system" | "light" | "dark";
  speed: "slow" | "normal" | "fast" | "instant";
  sound: boolean;
  /** Pointing at a pit shows where it lands and what it takes. */
  aid: boolean;
  /** The board lies across the screen, even where it would be bigger upright. */
  level: boolean;
}

const defaults: Settings = { language: null, theme: "system", speed: "normal", sound: true, aid: true, level: false };

export const settings = remembered(
  "oware.settings.v1",
  defaults,
  whereUnchosen<Settings>({
    language: oneOf([null, ...Object.keys(languages)]),
    theme: oneOf(["system", "light", "dark"]),
    speed: oneOf(["slow", "normal", "fast", "instant"]),
    sound: isFlag,
    aid: isFlag,
    level: isFlag,
  }),
);
