import "virtual:fonts.css";
import "./ui/base.css";
import "./ui/controls.css";
import "./ui/messages.css";
import "./ui/bar.css";
import { render } from "preact";
import { App } from "./App.tsx";

const root = document.getElementById("studio");
if (root) {
  root.replaceChildren();
  render(<App />, root);
}

// A file dropped beside its target would replace the studio, and the class list with it.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}
