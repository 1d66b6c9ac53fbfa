import { StrictMode, useEffect } from "react";
import { flushSync } from "react-dom";
import { createRoot, hydrateRoot } from "react-dom/client";
import { App } from "./App.jsx";

const container = document.getElementById("app");
const hear = ({ type, target }) => window.app.heard.push(`${target.localName} ${type}`);
const isFromServer = container.hasChildNodes();
let root;

function Page({ onMount, ...props }) {
  useEffect(() => onMount?.(), [onMount]);
  return (
    <StrictMode>
      <App {...props} hear={hear} isFromServer={isFromServer} />
    </StrictMode>
  );
}

window.app = {
  heard: [],
  define: () => import("pencil-games").then(() => undefined),
  render: (props) => flushSync(() => (root ??= createRoot(container)).render(<Page {...props} />)),
  hydrate: (props) => new Promise((resolve) => (root = hydrateRoot(container, <Page {...props} onMount={resolve} />))),
};
