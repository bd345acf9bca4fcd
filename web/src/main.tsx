import "./theme.css";
import "./ui/base.css";
import { render } from "preact";
import { startSides } from "./api/sides";
import { keepApp } from "./offline/keeping";
import { App } from "./pages/App";
import { watchForHostKey } from "./phones/key";
import { followPlayer } from "./player/me";
import { site } from "./site";
import { followScreenHeight } from "./ui/screenHeight";
import { guardSecondTaps } from "./ui/secondTap";

// Where browser.check.js has shown its message, the app would only half work.
if (document.getElementById("too-old")?.hidden) {
  document.body.replaceChildren();
  followScreenHeight();
  guardSecondTaps();
  startSides();
  if (site.server) {
    watchForHostKey();
    followPlayer();
  }
  void keepApp();
  render(<App />, document.body);
}
