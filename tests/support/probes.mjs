// Scripts to run before a page's own, which watch what the package does from outside it.

/** `window.wasm` lists each instance's memory. While its `traps` is above 0, a call into wasm traps instead. */
export function watchWasm() {
  const wasm = (window.wasm = { memories: [], traps: 0 });
  const watch = ({ exports }) => {
    wasm.memories.push(Object.values(exports).find((value) => value instanceof WebAssembly.Memory));
    const watched =
      (call) =>
      (...args) => {
        // The calls without arguments only set an instance up.
        if (wasm.traps > 0 && args.length > 0 && wasm.traps--) throw new WebAssembly.RuntimeError("unreachable");
        return call(...args);
      };
    const entries = Object.entries(exports).map(([name, value]) => [
      name,
      typeof value === "function" ? watched(value) : value,
    ]);
    return { exports: Object.fromEntries(entries) };
  };
  const { Instance, instantiate } = WebAssembly;
  WebAssembly.Instance = function (module, imports) {
    return watch(new Instance(module, imports));
  };
  WebAssembly.instantiate = (module, imports) => instantiate(module, imports).then(watch);
}

/** `window.workers` counts the workers started and still alive, and the searches sent to them and answered. */
export function watchWorkers() {
  const workers = (window.workers = { started: 0, alive: 0, asked: 0, answered: 0 });
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      workers.started++;
      workers.alive++;
      this.addEventListener("message", ({ data }) => data?.length && workers.answered++);
    }
    postMessage(message) {
      if (message.question) workers.asked++;
      super.postMessage(message);
    }
    terminate() {
      workers.alive--;
      super.terminate();
    }
  };
}

/** A worker whose searches begin only at `window.release()`. */
export function holdSearches() {
  const { postMessage } = Worker.prototype;
  const held = [];
  Worker.prototype.postMessage = function (message) {
    if (message.module || window.isReleased) postMessage.call(this, message);
    else held.push(() => postMessage.call(this, message));
    window.isAsked ||= Boolean(message.question);
  };
  window.release = () => ((window.isReleased = true), held.forEach((send) => send()));
}

/** `window.pendingTimers` holds the timers and frames that have been asked for and are still to come. */
export function countTimers() {
  const pending = (window.pendingTimers = new Set());
  for (const [set, clear] of [
    ["setTimeout", "clearTimeout"],
    ["setInterval", "clearInterval"],
    ["requestAnimationFrame", "cancelAnimationFrame"],
  ]) {
    const [start, cancel] = [window[set], window[clear]];
    window[set] = (callback, ...rest) => {
      const run = (...args) => (set !== "setInterval" && pending.delete(set + id), callback(...args));
      const id = start(run, ...rest);
      pending.add(set + id);
      return id;
    };
    window[clear] = (id) => (pending.delete(set + id), cancel(id));
  }
}

export function timers(page) {
  return page.evaluate(() => window.pendingTimers.size);
}
