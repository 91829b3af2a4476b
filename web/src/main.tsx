import { render } from "preact";

render(<h1>Rumpus</h1>, document.body);
