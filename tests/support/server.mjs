import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";
import { DIST } from "./package.mjs";

/** A loopback server with the published files under /dist/, the pages that a test adds, and optionally a folder. */
export async function serve(folder) {
  const pages = new Map();
  const [published, rest] = [sirv(DIST, { dev: true }), folder && sirv(folder, { dev: true })];
  const server = createServer((request, response) => {
    const page = pages.get(new URL(request.url, "http://localhost").pathname);
    if (page) return response.writeHead(200, page.headers).end(page.body);
    if (request.url === "/favicon.ico") return response.writeHead(204).end();
    if (!request.url.startsWith("/dist/")) return rest ? rest(request, response) : response.writeHead(404).end();
    request.url = request.url.slice("/dist".length);
    published(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    /** Serves `body`, and returns its URL. */
    add(body, { path = `/page-${pages.size}.html`, headers = {} } = {}) {
      const type = path.endsWith(".html") ? "text/html" : "text/javascript";
      pages.set(path, { body, headers: { "content-type": `${type}; charset=utf-8`, ...headers } });
      return origin + path;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

export const SCRIPT = `<script src="/dist/pencil-games.js" defer></script>`;

export function html(body, { head = SCRIPT, lang = "en" } = {}) {
  const meta = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Test</title>`;
  return `<!doctype html><html lang="${lang}"><head>${meta}${head}</head><body>${body}</body></html>`;
}
