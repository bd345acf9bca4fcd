// Starts the core while the app's own scripts are still on their way.

import { site } from "../site";
import { launch } from "./launch";

if (site.core && !("owareWorker" in globalThis)) launch(site.core);
