import { createDevice, type Device } from './device';
import { createLaunch, type HostErrors, type MockControls } from './launch';
import {
  answering,
  controlsOf,
  lifecycleOf,
  type MockLifecycle,
  type MockMinigameOptions,
  storageInfo,
} from './minigame';

interface Answer {
  success: boolean;
  error?: number;
  errorMessage?: string;
}

/** Alipay's and Taobao's `my`: objects in, objects out, and failures returned. */
export interface MockAlipay extends MockLifecycle {
  getStorageSync(options: { key: string }): Answer & { data?: unknown };
  setStorageSync(options: { key: string; data: unknown }): Answer;
  removeStorageSync(options: { key: string }): Answer;
  clearStorageSync(): Answer;
  getStorageInfoSync(): Answer & { keys?: string[] };
  mock: MockControls<MockAlipay>;
}

const failure = (error: number, errorMessage: string): Answer => ({ success: false, error, errorMessage });

const ERRORS: HostErrors = {
  entry_too_large: () => failure(14, 'data长度超限'),
  full: () => failure(12, '存储总大小达到上限'),
  internal: () => failure(3, '未知错误'),
  denied: () => failure(3, '未知错误'),
};

/** `my`. A missing key gives `data: null`, or with `missingKey: 'error'` error 11. Its limits count UTF-8 bytes. */
export function mockMy(options: MockMinigameOptions = {}): MockAlipay {
  const device = createDevice({ entryBytes: 204_800, totalBytes: 10_485_760 }, { unit: 'utf8', ...options });
  return launchAlipay(device, options);
}

function launchAlipay(device: Device, options: MockMinigameOptions): MockAlipay {
  const launch = createLaunch(device, ERRORS);
  const answer = (call: () => object | undefined): Answer =>
    answering(
      launch,
      () => ({ success: true, ...call() }),
      (error) => (Object(error).error ? error : ERRORS.internal('set')),
    );
  function keyIn({ key }: { key: string }): string {
    if (typeof key !== 'string') throw failure(2, '必填参数为空');
    return key;
  }
  const missing = options.missingKey === 'error' ? failure(11, '查无此key') : { data: null };
  return {
    getStorageSync: (call) =>
      answer(() => {
        const found = launch.get(keyIn(call));
        return found ? { data: found.value } : missing;
      }),
    setStorageSync: (call) => answer(() => void launch.set(keyIn(call), call.data)),
    removeStorageSync: (call) => answer(() => void launch.remove(keyIn(call))),
    clearStorageSync: () => answer(() => void launch.list().forEach(launch.remove)),
    getStorageInfoSync: () => answer(() => storageInfo(launch, device)),
    ...lifecycleOf(launch, options),
    mock: controlsOf(launch, () => launchAlipay(device, options)),
  };
}
