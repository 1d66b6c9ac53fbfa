// Builds the package, and serves the site in demo/ on loopback, with the published files under dist/.

import { createServer } from "node:http";
import { join } from "node:path";
import { ROOT, say, stop } from "./setup/shell.mjs";

await import("./build.mjs");
const { default: sirv } = await import("sirv");

const [site, published] = ["demo", "dist"].map((folder) => sirv(join(ROOT, folder), { dev: true }));
const server = createServer((request, response) => {
  if (!request.url.startsWith("/dist/")) return site(request, response);
  request.url = request.url.slice("/dist".length);
  published(request, response);
});
server.on("error", (error) => stop(`The site could not be served: ${error.message}.`, "PORT=0 npm start"));
server.listen(Number(process.env.PORT ?? 8080), "127.0.0.1", () =>
  say(`the site is at http://127.0.0.1:${server.address().port}/`),
);
