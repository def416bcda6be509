import { createDevice, type Device } from './device';
import { createLaunch, type MockControls } from './launch';
import {
  ASSUMED_LIMITS,
  answering,
  controlsOf,
  lifecycleOf,
  type MockLifecycle,
  type MockMinigameOptions,
  missingValue,
  storageInfo,
  VAGUE_ERRORS,
} from './minigame';
import { type MockStorage, textStorage } from './window';

/** vivo's `qg`. */
export interface MockVivo extends MockLifecycle {
  getStorageSync(options: { key: string; default?: string }): unknown;
  /** Gives `'success'` or an error text. Writing `''` deletes the key. */
  setStorageSync(options: { key: string; value: unknown }): string;
  deleteStorageSync(options: { key: string }): string;
  getStorageInfoSync?(): { keys: string[] };
  mock: MockControls<MockVivo>;
}

/** The `qg` or `hbs` of OPPO, Xiaomi and Huawei. Its `localStorage` is the host's global of that name. */
export interface MockQuickGame extends MockLifecycle {
  localStorage: MockStorage;
  mock: MockControls<MockQuickGame>;
}

/** vivo's `qg`. */
export function mockVivo(options: MockMinigameOptions = {}): MockVivo {
  return launchVivo(createDevice(ASSUMED_LIMITS, options), options);
}

/** OPPO, Xiaomi or Huawei. With `keyList: false`, `localStorage` has no `length` and no `key`. */
export function mockQuickGame(options: MockMinigameOptions = {}): MockQuickGame {
  return launchQuickGame(createDevice(ASSUMED_LIMITS, options), { missingKey: 'null', ...options });
}

function launchVivo(device: Device, options: MockMinigameOptions): MockVivo {
  const launch = createLaunch(device, VAGUE_ERRORS);
  const answer = (call: () => void): string =>
    answering(
      launch,
      () => {
        call();
        return 'success';
      },
      () => 'storage operation failed',
    );
  return {
    getStorageSync: (call) => (launch.get(call.key) ?? { value: call.default ?? '' }).value,
    setStorageSync: ({ key, value }) =>
      answer(() => (value === '' ? launch.remove(key) : launch.set(key, value))),
    deleteStorageSync: ({ key }) => answer(() => launch.remove(key)),
    ...(options.keyList !== false && { getStorageInfoSync: () => storageInfo(launch, device) }),
    ...lifecycleOf(launch, options),
    mock: controlsOf(launch, () => launchVivo(device, options)),
  };
}

function launchQuickGame(device: Device, options: MockMinigameOptions): MockQuickGame {
  const launch = createLaunch(device, VAGUE_ERRORS);
  const localStorage = textStorage(launch, device);
  const { getItem } = localStorage;
  localStorage.getItem = (key) => getItem(key) ?? (missingValue(options) as null);
  if (options.keyList === false)
    for (const name of ['length', 'key']) Reflect.deleteProperty(localStorage, name);
  return {
    localStorage,
    ...lifecycleOf(launch, options),
    mock: controlsOf(launch, () => launchQuickGame(device, options)),
  };
}
