// Starts Chromium, Firefox or WebKit under Selenium, each with a driver of its own on loopback.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { CHROMIUM_FLAGS } from "../../scripts/setup/browsers.mjs";

/** Long enough for any one step on a busy machine. */
export const PATIENCE = 120_000;

/** With these, and those that geckodriver sets, Firefox makes no request of its own. */
const FIREFOX_PREFERENCES = {
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "browser.region.network.url": "",
  "dom.push.connection.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "media.gmp-manager.updateEnabled": false,
};

const CAPABILITIES = {
  chromium: (binary) => ({
    browserName: "chrome",
    "goog:chromeOptions": { binary, args: ["--headless", ...CHROMIUM_FLAGS] },
  }),
  firefox: (binary) => ({
    browserName: "firefox",
    "moz:firefoxOptions": { binary, args: ["-headless"], prefs: FIREFOX_PREFERENCES },
  }),
  // The driver starts its own browser, with `--automation`.
  webkit: () => ({ browserName: "MiniBrowser" }),
};

/** WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number once it is ready. */
async function startDisplay(program, stops) {
  const args = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1200x24"];
  const display = spawn(program, args, { stdio: ["ignore", "pipe", "ignore"] });
  stops.push(() => display.kill());
  const [number] = await once(display.stdout, "data", { signal: AbortSignal.timeout(PATIENCE) });
  return { DISPLAY: `:${String(number).trim()}`, GDK_BACKEND: "x11" };
}

/** `found` is what `findBrowser` gave. Resolves to Selenium's driver, and a function that ends all that was started. */
export async function launch(engine, found) {
  const stops = [];
  const stop = async () => {
    while (stops.length > 0) await Promise.allSettled([stops.pop()()]);
  };
  try {
    const env = { ...process.env, ...(engine === "webkit" && (await startDisplay(found.program, stops))) };
    const port = await findFreePort("127.0.0.1");
    // geckodriver would otherwise give every Firefox the same port for its WebSocket.
    const args = [`--port=${port}`, ...(engine === "firefox" ? ["--websocket-port=0"] : [])];
    const service = new DriverService(found.driver, { hostname: "127.0.0.1", port, args, env });
    stops.push(() => service.kill());

    const builder = new Builder().disableEnvironmentOverrides().usingServer(await service.start(PATIENCE));
    const driver = await builder.withCapabilities(CAPABILITIES[engine](found.program)).build();
    stops.push(() => driver.quit());
    await driver.manage().setTimeouts({ script: PATIENCE });
    return { driver, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
