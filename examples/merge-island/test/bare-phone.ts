import { runInNewContext } from 'node:vm';
import { fakeScreen } from './fake-screen';

/** What phones may lack, though a fresh context has it. */
const MISSING_ON_PHONES = ['Proxy', 'BigInt', 'Intl', 'WebAssembly', 'globalThis'];

export interface Boot {
  code: string;
  /** The name of the host's object. A dot, as in `TTMinis.game`, puts it inside another. */
  global: string;
  api: object;
  /** The host's other globals, such as `localStorage`. */
  globals?: object;
  language?: string;
  /** More of the host's calls, such as `request`. */
  extras?: object;
}

/** Runs a built game.js with nothing around it but the host's object and timers. Needs vitest's fake timers. */
export function bootBarePhone({ code, global, api, globals, language = 'en', extras }: Boot) {
  const screen = fakeScreen(language);
  const host = { ...api, mock: undefined, ...screen.api, ...extras };
  runInNewContext(
    `${MISSING_ON_PHONES.map((name) => `delete this.${name};`).join('')}\n${code}`,
    {
      ...globals,
      ...global.split('.').reduceRight<object>((inner, name) => ({ [name]: inner }), host),
      console,
      Date,
      setTimeout,
      clearTimeout,
      setInterval,
      clearInterval,
      requestAnimationFrame: screen.requestAnimationFrame,
    },
    { contextCodeGeneration: { strings: false, wasm: false } },
  );
  return screen.player;
}
