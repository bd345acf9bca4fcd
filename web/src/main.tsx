import "./theme.css";
import "./ui/base.css";
import { render } from "preact";
import { App } from "./pages/App";

render(<App />, document.body);
