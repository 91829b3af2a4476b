// The operator's console. It is a bundle of its own, so that players do not load it.

import { render } from "preact";
import { Brand, Shell } from "../ui/Shell";
import { Console } from "./Console";

const masthead = () => (
  <a href="/" class="brand">
    <Brand />
  </a>
);

render(<Shell masthead={masthead} screen={() => <Console />} />, document.body);
