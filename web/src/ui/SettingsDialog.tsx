import { isLanguage, language, languages, t } from "../i18n";
import { type Settings, settings } from "../settings";
import { Choice, Switch } from "./Choice";
import { Dialog } from "./Dialog";

const themes: Settings["theme"][] = ["system", "light", "dark"];
const speeds: Settings["speed"][] = ["slow", "normal", "fast", "instant"];

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  const now = settings.use();
  return (
    <Dialog title={t("settings.title")} onClose={onClose}>
      <Choice
        legend={t("settings.language")}
        value={now.language ?? language()}
        options={Object.keys(languages)
          .filter(isLanguage)
          .map((value) => ({ value, label: languages[value], lang: value }))}
        onChange={(language) => settings.set({ language })}
      />
      <Choice
        legend={t("settings.theme")}
        value={now.theme}
        options={themes.map((value) => ({ value, label: t(`settings.theme.${value}`) }))}
        onChange={(theme) => settings.set({ theme })}
      />
      <Choice
        class="choice-four"
        legend={t("settings.speed")}
        value={now.speed}
        options={speeds.map((value) => ({ value, label: t(`settings.speed.${value}`) }))}
        onChange={(speed) => settings.set({ speed })}
      />
      <Switch label={t("settings.sound")} on={now.sound} onChange={(sound) => settings.set({ sound })} />
      <Switch label={t("settings.aid")} on={now.aid} onChange={(aid) => settings.set({ aid })} />
      <Switch label={t("settings.level")} on={now.level} onChange={(level) => settings.set({ level })} />
    </Dialog>
  );
}
