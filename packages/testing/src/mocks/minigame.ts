import { type HostLimits, utf8Bytes } from '@savekit/core';
import { type CallKind, createDevice, type Device, type DeviceOptions } from './device';
import { createLaunch, type HostErrors, type Launch, type MockControls } from './launch';

/** The hide and show calls. `miniProgram` renames them, and `canUnsubscribe: false` takes the `off` calls away. */
export interface MockLifecycle {
  onHide(listener: () => void): void;
  offHide(listener: () => void): void;
  onShow(listener: () => void): void;
  offShow(listener: () => void): void;
}

/** The storage and lifecycle calls of `wx`, `tt` or a host of the same shape. */
export interface MockMinigame extends MockLifecycle {
  getStorageSync(key: string): unknown;
  setStorageSync(key: string, value: unknown): void;
  removeStorageSync(key: string): void;
  clearStorageSync(): void;
  getStorageInfoSync(): { keys: string[]; currentSize: number; limitSize: number };
  mock: MockControls<MockMinigame>;
}

/** Options of the minigame mocks. Where a host's answer is not known, an option gives each possible one. */
export interface MockMinigameOptions extends DeviceOptions {
  /** What a read of a missing key gives. `'error'` is the host's "data not found". Default: the host's usual answer. */
  missingKey?: 'empty' | 'null' | 'undefined' | 'error';
  /** False takes the key list away, as on TikTok before SDK 0.8.0. Default: true. */
  keyList?: boolean;
  /** False takes `offHide` and `offShow` away. Default: true. */
  canUnsubscribe?: boolean;
  /** True gives `onAppHide` and `onAppShow` in place of `onHide` and `onShow`. Default: false. */
  miniProgram?: boolean;
}

/** Options of `mockTt`. Douyin's pages give both `'empty'` and `'error'` for a missing key. */
export type MockTtOptions = MockMinigameOptions;

interface Dialect extends HostErrors {
  /** Failures are returned, as Errors, in place of being thrown. */
  returnsErrors?: boolean;
  longestKeyBytes?: number;
}

export const WECHAT_LIMITS: HostLimits = { entryBytes: 1_048_576, totalBytes: 10_485_760 };
/** An assumption for hosts whose limits are not known, and meant to be on the small side. */
export const ASSUMED_LIMITS: HostLimits = { entryBytes: 131_072, totalBytes: 5_242_880 };

const CALL_NAMES: Record<CallKind, string> = {
  get: 'getStorageSync',
  set: 'setStorageSync',
  remove: 'removeStorageSync',
  list: 'getStorageInfoSync',
};

const wxError = (call: CallKind, text: string): Error => new Error(`${CALL_NAMES[call]}:${text}`);

const WX: Dialect = {
  entry_too_large: () => wxError('set', 'fail:entry size limit reached'),
  full: () => wxError('set', 'fail:quota reached'),
  internal: (call) =>
    wxError(
      call,
      call === 'set' ? 'fail:internal error set DB data fail' : 'fail Error: Failed To Send Sync',
    ),
  denied: (call) => wxError(call, 'fail Error: Failed To Send Sync'),
};

/** A plain object: what Douyin throws need not be an Error. */
const ttError = (call: CallKind, errNo: number | undefined, text: string): object => ({
  errNo,
  errMsg: `${CALL_NAMES[call]}:fail ${text}`,
});

const TT: Dialect = {
  entry_too_large: () => ttError('set', 21101, 'exceed storage item max length'),
  full: () => ttError('set', 21102, 'exceed storage max size 10Mb'),
  internal: (call) =>
    call === 'set' ? ttError(call, 21103, 'set storage fail') : ttError(call, 20000, 'internal error'),
  denied: (call) => ttError(call, 20000, 'internal error'),
};

const swanError = (errCode: number, errMsg: string): Error =>
  Object.assign(new Error(errMsg), { errCode, errMsg });

const SWAN: Dialect = {
  returnsErrors: true,
  longestKeyBytes: 512,
  entry_too_large: () => swanError(1001, 'execution failed'),
  full: () => swanError(1003, 'exceed storage max length'),
  internal: () => swanError(1001, 'execution failed'),
  denied: () => swanError(1001, 'execution failed'),
};

const vagueError = (): Error => new Error('storage operation failed');

/** For hosts whose error texts are not known: the words say nothing about the cause. */
export const VAGUE_ERRORS: HostErrors = {
  entry_too_large: vagueError,
  full: vagueError,
  internal: vagueError,
  denied: vagueError,
};

type MockFactory = (options?: MockMinigameOptions) => MockMinigame;

function start(dialect: Dialect, limits: HostLimits, options: MockMinigameOptions = {}): MockMinigame {
  return launchMinigame(createDevice(limits, options), dialect, options);
}

/** WeChat's `wx`. */
export const mockWx: MockFactory = (options) => start(WX, WECHAT_LIMITS, options);
/** Douyin's `tt`. */
export const mockTt: MockFactory = (options) => start(TT, WECHAT_LIMITS, options);
/** Kuaishou's `ks`. */
export const mockKs: MockFactory = (options) => start(VAGUE_ERRORS, WECHAT_LIMITS, options);
/** Bilibili's `bl`. */
export const mockBl: MockFactory = mockKs;
/** TapTap's `tap`. */
export const mockTap: MockFactory = mockKs;
/** QQ's `qq`. */
export const mockQq: MockFactory = (options) => start(VAGUE_ERRORS, ASSUMED_LIMITS, options);
/** TikTok's `TTMinis.game`. */
export const mockTikTok: MockFactory = (options) =>
  start(VAGUE_ERRORS, ASSUMED_LIMITS, { missingKey: 'null', ...options });
/** Baidu's `swan`, which returns its errors. */
export const mockSwan: MockFactory = (options) =>
  start(SWAN, { ...WECHAT_LIMITS, entryBytes: ASSUMED_LIMITS.entryBytes }, options);

export function missingValue({ missingKey = 'empty' }: MockMinigameOptions): unknown {
  if (missingKey === 'error') throw ttError('get', undefined, 'data not found');
  return { empty: '', null: null, undefined: undefined }[missingKey];
}

export function lifecycleOf(
  launch: Launch,
  { miniProgram, canUnsubscribe = true }: MockMinigameOptions,
): MockLifecycle {
  const calls: Record<string, (listener: () => void) => void> = {};
  for (const event of ['Hide', 'Show']) {
    const name = miniProgram ? `App${event}` : event;
    calls[`on${name}`] = (listener) => launch.on(event, listener);
    if (canUnsubscribe) calls[`off${name}`] = (listener) => launch.off(event, listener);
  }
  return calls as unknown as MockLifecycle;
}

export function controlsOf<Mock>(launch: Launch, relaunch: () => Mock): MockControls<Mock> {
  return launch.controls({ hide: () => launch.emit('Hide'), show: () => launch.emit('Show'), relaunch });
}

export function storageInfo(launch: Launch, device: Device): ReturnType<MockMinigame['getStorageInfoSync']> {
  return {
    keys: launch.list(),
    currentSize: Math.ceil(device.used() / 1024),
    limitSize: Math.ceil(device.limits.totalBytes / 1024),
  };
}

/** What the call gives, or what `asAnswer` makes of its failure. A killed game gets no answer. */
export function answering<Answer>(
  launch: Launch,
  call: () => Answer,
  asAnswer: (error: unknown) => unknown,
): Answer {
  try {
    return call();
  } catch (error) {
    if (launch.isDead()) throw error;
    return asAnswer(error) as Answer;
  }
}

function launchMinigame(device: Device, dialect: Dialect, options: MockMinigameOptions): MockMinigame {
  const launch = createLaunch(device, dialect);
  const asError = (error: unknown): unknown =>
    error instanceof Error ? error : swanError(1001, Object(error).errMsg ?? 'execution failed');
  const answer = <Answer>(call: () => Answer): Answer =>
    dialect.returnsErrors ? answering(launch, call, asError) : call();
  const api: MockMinigame = {
    getStorageSync: (key) => answer(() => (launch.get(key) ?? { value: missingValue(options) }).value),
    setStorageSync: (key, value) =>
      answer(() => {
        if (utf8Bytes(key) > (dialect.longestKeyBytes ?? Infinity)) throw dialect.internal('set');
        launch.set(key, value);
      }),
    removeStorageSync: (key) => answer(() => launch.remove(key)),
    clearStorageSync: () => launch.list().forEach(launch.remove),
    getStorageInfoSync: () => answer(() => storageInfo(launch, device)),
    ...lifecycleOf(launch, options),
    mock: controlsOf(launch, () => launchMinigame(device, dialect, options)),
  };
  if (options.keyList === false) Reflect.deleteProperty(api, 'getStorageInfoSync');
  return api;
}
