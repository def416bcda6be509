// Loaded before each sample of the docs: mock hosts, and no network but the servers that it starts itself.
import { type AddressInfo, Server } from 'node:net';
import { formatWithOptions } from 'node:util';
import { mockTt, mockWindow, mockWx } from '@savekit/testing';
import { MARK } from './mark';

declare global {
  // biome-ignore lint/suspicious/noExplicitAny: the vendors' typings cannot be loaded together
  const wx: any;
  // biome-ignore lint/suspicious/noExplicitAny: as above
  const tt: any;
}

const window = mockWindow();
const { fetch, setTimeout, setInterval } = globalThis;

const ownHosts = new Set<string>();
const { listen } = Server.prototype;
Server.prototype.listen = function (this: Server, ...args: unknown[]) {
  this.prependOnceListener('listening', () =>
    ownHosts.add(`127.0.0.1:${(this.address() as AddressInfo).port}`),
  );
  return Reflect.apply(listen, this, args);
};

/** Autosave and sync would otherwise keep the process alive. */
const LONG_MS = 500;
const lettingGo =
  (schedule: (run: () => void, ms: number) => NodeJS.Timeout) =>
  (run: () => void, ms = 0, ...rest: []) => {
    const timer = schedule(run, ms, ...rest);
    return ms < LONG_MS ? timer : timer.unref();
  };

const logOfLine =
  (line: number) =>
  (...values: unknown[]) =>
    console.log(MARK + JSON.stringify({ line, text: formatWithOptions({ depth: null }, ...values) }));

Object.assign(globalThis, {
  logOfLine,
  wx: mockWx(),
  tt: mockTt(),
  window,
  localStorage: window.localStorage,
  setTimeout: lettingGo(setTimeout),
  setInterval: lettingGo(setInterval),
  async fetch(...args: Parameters<typeof fetch>) {
    if (!ownHosts.has(new URL(new Request(args[0]).url).host)) throw new TypeError('fetch failed');
    return fetch(...args);
  },
});

// A sample that never ends, such as one that leaves a server listening, fails.
setTimeout(() => {
  throw new Error('The sample is still running after 30 seconds');
}, 30_000).unref();
