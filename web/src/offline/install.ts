import { observable } from "../observable";

type InstallPrompt = Event & { prompt(): Promise<unknown> };

/** The browser's own way to install the app, where it has one and the app is not installed yet. */
export const installer = observable<{ offer: InstallPrompt | undefined }>({ offer: undefined });

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // its banner would cover the board
  installer.set({ offer: event as InstallPrompt });
});
addEventListener("appinstalled", () => installer.set({ offer: undefined }));

/** Only an iPhone or an iPad has this false: it is true on the Home Screen, and a Mac has no touch. */
export const installsByHand =
  (navigator as { standalone?: boolean }).standalone === false && navigator.maxTouchPoints > 0;
