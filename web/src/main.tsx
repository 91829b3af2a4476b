// First, so that a game's styles come after the shared ones.
import "./styles/index.css";
import { render } from "preact";
import { App } from "./App";

render(<App />, document.body);
