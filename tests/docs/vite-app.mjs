import { join } from "node:path";
import { createProject, run, tool } from "../support/project.mjs";
import { html, serve } from "../support/server.mjs";

export const MOUNT_REACT = `import { createElement } from "react"; import { createRoot } from "react-dom/client"; import { Game } from "./Game.jsx";
  createRoot(document.querySelector("main")).render(createElement(Game));`;

/** Builds these files, which start at `main.js`, and serves them until the test ends. It resolves to the address. */
export async function serveApp(t, files, linked) {
  const index = html("<main></main>", { head: `<script type="module" src="/main.js"></script>` });
  const project = await createProject({ files: { ...files, "index.html": index }, linked });
  await run(project, tool("vite"), ["build", "--outDir", "site"]);
  const server = await serve(join(project, "site"));
  t.after(() => server.close());
  return server.origin;
}
