import type { MockAlipay } from './alipay';
import { createDevice, type Device } from './device';
import { createLaunch, type HostErrors, type MockControls } from './launch';
import {
  answering,
  controlsOf,
  type MockLifecycle,
  type MockMinigame,
  type MockMinigameOptions,
} from './minigame';
import { type MockPhone, mockPhone, type PhoneName } from './phone';
import type { MockQuickGame } from './quick-game';
import { type MockStorage, type MockWindow, mockWindow, textStorage } from './window';

/** The platform that the game is built for. `stub` is what the engine installs when its start-up probe throws. */
export type CocosFace =
  'web' | 'wx' | 'tt' | 'alipay' | 'taobao' | 'taobao-app' | 'baidu' | 'oppo' | 'native' | 'stub';

/** Options of `mockCocos`. */
export interface MockCocosOptions extends MockMinigameOptions {
  /** In 2.4 `sys.platform` is a number, and minigames have no start-up probe. Default: `'3.8'`. */
  version?: '2.4' | '3.8';
  /** On the web: the page loads in a background tab, as it can on 2.4 and up to 3.7.2. Default: false. */
  startsHidden?: boolean;
}

/** Cocos Creator's `sys` and `game`. */
export interface MockCocos {
  sys: { localStorage: MockStorage; isBrowser: boolean; isNative: boolean; platform: string | number };
  game: { on(type: string, listener: () => void): void; off(type: string, listener: () => void): void };
  /** The globals of the platform beneath the engine, such as `{ my }` or `{ window, document }`. */
  globals: Record<string, unknown>;
  mock: MockControls<MockCocos>;
}

/** The platform beneath the engine. */
interface Platform {
  kind: 'web' | 'minigame' | 'native';
  /** `sys.platform` in 3.x and in 2.4. */
  name: string;
  number: number;
  globals: MockCocos['globals'];
  storage(): MockStorage;
  /** Registers the engine's own two listeners. */
  watch(onHide: () => void, onShow: () => void): void;
  mock: MockControls<unknown>;
  relaunch(): Platform;
}

interface MinigameFace {
  phone: PhoneName;
  name: string;
  number: number;
  /** The engine's `localStorage` over the host's own calls. */
  wrap(api: never): MockStorage;
}

const ENGINE_LISTENERS = 2;

const MINIGAMES: Record<Exclude<CocosFace, 'web' | 'native' | 'stub'>, MinigameFace> = {
  wx: { phone: 'wechat', name: 'WECHAT_GAME', number: 104, wrap: passThrough },
  tt: { phone: 'douyin', name: 'BYTEDANCE_MINI_GAME', number: 117, wrap: passThrough },
  alipay: { phone: 'alipay', name: 'ALIPAY_MINI_GAME', number: 113, wrap: wrapAlipay },
  taobao: { phone: 'taobao', name: 'TAOBAO_MINI_GAME', number: 121, wrap: wrapTaobao },
  'taobao-app': { phone: 'taobao', name: 'TAOBAO_CREATIVE_APP', number: 120, wrap: wrapTaobao },
  baidu: { phone: 'baidu', name: 'BAIDU_MINI_GAME', number: 107, wrap: wrapBaidu },
  oppo: { phone: 'oppo', name: 'OPPO_MINI_GAME', number: 109, wrap: (qg: MockQuickGame) => qg.localStorage },
};

/** Cocos Creator's `sys` and `game`, with the faults that the engine's source has on each platform. */
export function mockCocos(face: CocosFace = 'web', options: MockCocosOptions = {}): MockCocos {
  if (face === 'native') {
    return startEngine(
      native(createDevice({ entryBytes: Infinity, totalBytes: Infinity }, options)),
      options,
    );
  }
  if (face !== 'web' && face !== 'stub') {
    return startEngine(minigame(MINIGAMES[face], mockPhone(MINIGAMES[face].phone, options)), options);
  }
  const win = mockWindow(options);
  if (face === 'stub') win.mock.deny();
  if (options.startsHidden) win.mock.hide();
  return startEngine(web(win), options);
}

function startEngine(platform: Platform, options: MockCocosOptions): MockCocos {
  let listeners: { type: string; listener: () => void }[] = [];
  let hasEmittedHide = false;
  // The engine emits show only after it has emitted hide, so a page that starts hidden is never shown.
  function setHidden(isHidden: boolean): void {
    if (isHidden === hasEmittedHide) return;
    hasEmittedHide = isHidden;
    const type = isHidden ? 'game_on_hide' : 'game_on_show';
    for (const entry of listeners.slice()) if (entry.type === type && !platform.mock.dead) entry.listener();
  }
  platform.watch(
    () => setHidden(true),
    () => setHidden(false),
  );
  const isOld = options.version === '2.4';
  const localStorage = isOld && platform.kind !== 'web' ? platform.storage() : probe(platform);
  platform.mock.resetCalls();
  return {
    sys: {
      localStorage,
      isBrowser: platform.kind === 'web',
      isNative: platform.kind === 'native',
      platform: isOld ? platform.number : platform.name,
    },
    game: {
      on: (type, listener) => void listeners.push({ type, listener }),
      off(type, listener) {
        listeners = listeners.filter((entry) => entry.type !== type || entry.listener !== listener);
      },
    },
    globals: platform.globals,
    mock: Object.assign(Object.create(platform.mock), {
      listeners: () => listeners.length + platform.mock.listeners() - ENGINE_LISTENERS,
      relaunch: () => startEngine(platform.relaunch(), options),
    }),
  };
}

function probe(platform: Platform): MockStorage {
  try {
    const storage = platform.storage();
    storage.setItem('storage', '');
    storage.removeItem('storage');
    return storage;
  } catch {
    const nothing = (): never => undefined as never;
    return {
      length: 0,
      key: nothing,
      getItem: nothing,
      setItem: nothing,
      removeItem: nothing,
      clear: nothing,
    };
  }
}

function web(win: MockWindow): Platform {
  const { document } = win;
  return {
    kind: 'web',
    name: 'MOBILE_BROWSER',
    number: 100,
    globals: { window: win, document },
    storage: () => win.localStorage,
    watch(onHide, onShow) {
      document.addEventListener('visibilitychange', () => (document.hidden ? onHide() : onShow()));
      win.addEventListener('pagehide', onHide);
    },
    mock: win.mock,
    relaunch: () => web(win.mock.relaunch()),
  };
}

function minigame(face: MinigameFace, phone: MockPhone): Platform {
  const storage = face.wrap(phone.api as never);
  return {
    kind: 'minigame',
    name: face.name,
    number: face.number,
    globals: phone.globals,
    storage: () => storage,
    watch(onHide, onShow) {
      (phone.api as MockLifecycle).onHide(onHide);
      (phone.api as MockLifecycle).onShow(onShow);
    },
    mock: phone.mock,
    relaunch: () => minigame(face, phone.mock.relaunch()),
  };
}

/** Each `length` and each `key` asks the host for its whole key list. */
function withKeyList(
  api: MockMinigame | MockAlipay,
  calls: Pick<MockStorage, 'getItem' | 'setItem' | 'removeItem'>,
): MockStorage {
  const keys = (): string[] => api.getStorageInfoSync().keys as string[];
  return {
    getItem: calls.getItem,
    setItem: calls.setItem,
    removeItem: calls.removeItem,
    get length() {
      return keys().length;
    },
    key: (index) => keys()[index] as string,
    clear: api.clearStorageSync,
  };
}

function passThrough(api: MockMinigame): MockStorage {
  return withKeyList(api, {
    getItem: (key) => api.getStorageSync(key) as string,
    setItem: api.setStorageSync,
    removeItem: api.removeStorageSync,
  });
}

/** Reads a stored `''` as null. */
function wrapBaidu(swan: MockMinigame): MockStorage {
  return Object.assign(passThrough(swan), { getItem: (key: string) => swan.getStorageSync(key) || null });
}

/** Drops the error that a failed read returns. */
function wrapAlipay(my: MockAlipay): MockStorage {
  return withKeyList(my, {
    getItem: (key) => (my.getStorageSync({ key }).data ?? null) as string | null,
    setItem: (key, data) => void my.setStorageSync({ key, data }),
    removeItem: (key) => void my.removeStorageSync({ key }),
  });
}

/** Also passes a bare key where the host wants an object, so that nothing is removed. */
function wrapTaobao(my: MockAlipay): MockStorage {
  return Object.assign(wrapAlipay(my), {
    removeItem: (key: string) => void my.removeStorageSync(key as never),
  });
}

const sqliteError = (): Error => new Error('SQLite error');
const NATIVE_ERRORS: HostErrors = {
  entry_too_large: sqliteError,
  full: sqliteError,
  internal: sqliteError,
  denied: sqliteError,
};

/** The engine only logs an SQLite error: a read then gives null, and the length is 0. Text ends at a NUL. */
function native(device: Device): Platform {
  const launch = createLaunch(device, NATIVE_ERRORS);
  const mock = controlsOf(launch, () => native(device));
  const sqlite = textStorage(launch, device);
  const logged = <Result>(call: () => Result, onError: Result): Result =>
    answering(launch, call, () => onError);
  const storage: MockStorage = {
    get length() {
      return logged(() => sqlite.length, 0);
    },
    key: (index) => logged(() => sqlite.key(index), null),
    getItem: (key) => logged(() => sqlite.getItem(key), null),
    setItem: (key, value) =>
      logged(() => sqlite.setItem(key, String(value).split('\0', 1)[0] as string), undefined),
    removeItem: (key) => logged(() => sqlite.removeItem(key), undefined),
    clear: () => logged(sqlite.clear, undefined),
  };
  return {
    kind: 'native',
    name: 'ANDROID',
    number: 3,
    globals: {},
    storage: () => storage,
    watch(onHide, onShow) {
      launch.on('Hide', onHide);
      launch.on('Show', onShow);
    },
    mock,
    relaunch: mock.relaunch,
  };
}
