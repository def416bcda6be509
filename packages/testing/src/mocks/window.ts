import type { WebStorage } from '@savekit/core';
import { createDevice, type Device, type DeviceOptions, type StorageChange } from './device';
import { createLaunch, type HostErrors, type Launch, type Listener, type MockControls } from './launch';

export interface MockStorage extends WebStorage {
  clear(): void;
}

export interface MockEvents {
  addEventListener(type: string, listener: Listener): void;
  removeEventListener(type: string, listener: Listener): void;
}

/** The controls of a mock window. */
export interface MockWindowControls extends MockControls<MockWindow> {
  /** Another tab on the same storage. */
  openTab(): MockWindow;
  /** Fires now the `storage` events that are on their way to this tab. Otherwise they arrive in a later task. */
  deliverStorageEvents(): void;
  /** Fires `pagehide` alone, as older Safari does when a page is left. */
  pageHide(): void;
  /** Fires `pageshow`: after a load, or with `persisted` on a return from the back-forward cache. */
  pageShow(persisted: boolean): void;
}

/** One tab's `window`. */
export interface MockWindow extends MockEvents {
  readonly localStorage: MockStorage;
  readonly document: MockEvents & { visibilityState: 'visible' | 'hidden'; hidden: boolean };
  mock: MockWindowControls;
}

declare const setTimeout: (run: () => void, delayMs: number) => unknown;

const QUOTA = 5_242_880;

const domException = (name: string, code: number, message: string): Error =>
  Object.assign(new Error(message), { name, code });

const overQuota = (key: string): Error =>
  domException(
    'QuotaExceededError',
    22,
    `Failed to execute 'setItem' on 'Storage': Setting the value of '${key}' exceeded the quota.`,
  );

const ERRORS: HostErrors = {
  entry_too_large: overQuota,
  full: overQuota,
  internal: () => domException('UnknownError', 0, 'The storage operation failed.'),
  denied: () => domException('SecurityError', 18, "Failed to read the 'localStorage' property from 'Window'"),
};

/** One tab: `localStorage` with Chromium's quota, and the page's visibility events. */
export function mockWindow(options: DeviceOptions = {}): MockWindow {
  return openTab(createDevice({ entryBytes: QUOTA, totalBytes: QUOTA }, options));
}

function openTab(device: Device): MockWindow {
  const launch = createLaunch(device, ERRORS);
  const { storage, deliverStorageEvents } = sharedStorage(launch, device);
  const eventsOf = (target: string): MockEvents => ({
    addEventListener: (type, listener) => launch.on(`${target} ${type}`, listener),
    removeEventListener: (type, listener) => launch.off(`${target} ${type}`, listener),
  });
  const document: MockWindow['document'] = {
    ...eventsOf('document'),
    visibilityState: 'visible',
    hidden: false,
  };
  const setHidden = (hidden: boolean): void => {
    document.hidden = hidden;
    document.visibilityState = hidden ? 'hidden' : 'visible';
    launch.emit('document visibilitychange', { bubbles: true });
    launch.emit('window visibilitychange', { bubbles: true });
  };
  const another = (): MockWindow => openTab(device);
  const { addEventListener, removeEventListener } = eventsOf('window');
  return {
    get localStorage() {
      if (device.denied) throw ERRORS.denied('get');
      return storage;
    },
    document,
    addEventListener,
    removeEventListener,
    mock: Object.assign(
      launch.controls({ hide: () => setHidden(true), show: () => setHidden(false), relaunch: another }),
      {
        openTab: another,
        deliverStorageEvents,
        pageHide: () => launch.emit('window pagehide'),
        pageShow: (persisted: boolean) => launch.emit('window pageshow', { persisted }),
      },
    ),
  };
}

/** A tab's `localStorage`. Each change fires `storage` in every other tab, later and in order, and never in this one. */
function sharedStorage(
  launch: Launch,
  device: Device,
): { storage: MockStorage; deliverStorageEvents(): void } {
  const storage = textStorage(launch, device);
  const { setItem, removeItem, clear } = storage;
  const pending: StorageChange[] = [];

  function deliverStorageEvents(): void {
    for (const change of pending.splice(0))
      launch.emit('window storage', { ...change, storageArea: storage });
  }

  function hear(change: StorageChange): void {
    if (launch.isDead()) device.tabs.delete(hear);
    else if (launch.isListening('window storage') && pending.push(change) === 1)
      setTimeout(deliverStorageEvents, 0);
  }

  function tellOtherTabs(change: StorageChange): void {
    device.tabs.forEach((tab) => {
      if (tab !== hear) tab(change);
    });
  }

  function changeKey(key: string, change: () => void): void {
    const stored = (): string | null => (device.entries.has(key) ? String(device.entries.get(key)) : null);
    const oldValue = stored();
    change();
    const newValue = stored();
    if (newValue !== oldValue) tellOtherTabs({ key, oldValue, newValue });
  }

  device.tabs.add(hear);
  storage.setItem = (key, value) => changeKey(String(key), () => setItem(key, value));
  storage.removeItem = (key) => changeKey(String(key), () => removeItem(key));
  storage.clear = () => {
    const hadKeys = device.entries.size > 0;
    clear();
    if (hadKeys) tellOtherTabs({ key: null, oldValue: null, newValue: null });
  };
  return { storage, deliverStorageEvents };
}

/** Reading `length` counts as the one list call, so that a walk over the keys stays linear. */
export function textStorage(launch: Launch, device: Device): MockStorage {
  let order: string[] | undefined;
  return {
    get length() {
      // Browsers promise no order, so this is not the order of writing.
      order = launch.list().reverse();
      return order.length;
    },
    key(index) {
      if (order?.length !== device.entries.size || !device.entries.has(order[index] ?? '')) {
        order = launch.list().reverse();
      }
      return order[index] ?? null;
    },
    getItem(key) {
      const found = launch.get(String(key));
      return found && String(found.value);
    },
    setItem: (key, value) => launch.set(String(key), String(value)),
    removeItem: (key) => launch.remove(String(key)),
    clear: () => launch.list().forEach(launch.remove),
  };
}
