/** Ways to wait that leave no timer behind when they are cancelled. */

/** Node's. It is read once, so that the fake timers of a user's tests do not stop every search. */
const { setImmediate } = globalThis as { setImmediate?: (callback: () => void) => void };

/** Lets other tasks run. Unlike a timer, a message is neither clamped nor slowed in a hidden tab. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    if (setImmediate) return setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

/** Settles as `promise` does, or rejects as soon as `signal` aborts. */
export function unlessAborted<T>(promise: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason as Error);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    void promise.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}

/** A number in a browser, and an object in Node. */
export type Timer = ReturnType<typeof setTimeout>;

export async function sleep(milliseconds: number, signal: AbortSignal): Promise<void> {
  if (milliseconds <= 0) return;
  let timer: Timer | undefined;
  const elapsed = new Promise((resolve) => (timer = setTimeout(resolve, Math.ceil(milliseconds))));
  await unlessAborted(elapsed, signal).finally(() => clearTimeout(timer));
}

/** Waits until what has changed is on screen. A hidden page gets no frames, so it does not wait long. */
export async function afterPaint(signal: AbortSignal): Promise<void> {
  let frame = 0;
  let timer: Timer | undefined;
  const framed = new Promise((resolve) => {
    frame = requestAnimationFrame(resolve);
    timer = setTimeout(resolve, 50);
  });
  await unlessAborted(framed, signal).finally(() => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  });
  await nextTask();
}
