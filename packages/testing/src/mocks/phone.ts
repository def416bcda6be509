import { mockMy } from './alipay';
import type { MockControls } from './launch';
import {
  type MockMinigameOptions,
  mockBl,
  mockKs,
  mockQq,
  mockSwan,
  mockTap,
  mockTikTok,
  mockTt,
  mockWx,
} from './minigame';
import { mockQuickGame, mockVivo } from './quick-game';
import { mockWindow } from './window';

/** A host as a game finds it at launch: by its globals. */
export interface MockPhone {
  /** The globals of this host, such as `{ wx }`. Set them before calling `autoHost()`. */
  globals: Record<string, unknown>;
  /** The host's own object. */
  api: object;
  mock: MockControls<MockPhone>;
}

/** Options of `mockPhone`. */
export interface MockPhoneOptions extends MockMinigameOptions {
  /** Adds the `window`, `wx` and `localStorage` that engines define where they are missing. They keep nothing. */
  standIns?: boolean;
}

type Start = (options: MockPhoneOptions) => MockPhone;

function phoneOf<Api extends { mock: MockControls<Api> }>(
  create: (options: MockPhoneOptions) => Api,
  globalsOf: (api: Api) => MockPhone['globals'],
): Start {
  const launch = (api: Api, options: MockPhoneOptions): MockPhone => ({
    api,
    globals: { ...(options.standIns && standIns()), ...globalsOf(api) },
    mock: Object.assign(Object.create(api.mock), { relaunch: () => launch(api.mock.relaunch(), options) }),
  });
  return (options) => launch(create(options), options);
}

function standIns(): MockPhone['globals'] {
  const window = mockWindow();
  return { window, localStorage: window.localStorage, wx: mockWx() };
}

/** Built on demand, so that a game that imports only the device check ships no mocks. */
const phones = () => ({
  wechat: phoneOf(mockWx, (wx) => ({ wx })),
  douyin: phoneOf(mockTt, (tt) => ({ tt })),
  tiktok: phoneOf(mockTikTok, (game) => ({ TTMinis: { game } })),
  kuaishou: phoneOf(mockKs, (ks) => ({ ks })),
  bilibili: phoneOf(mockBl, (bl) => ({ bl })),
  taptap: phoneOf(mockTap, (tap) => ({ tap })),
  qq: phoneOf(mockQq, (qq) => ({ qq })),
  baidu: phoneOf(mockSwan, (swan) => ({ swan })),
  alipay: phoneOf(mockMy, (my) => ({ my })),
  taobao: phoneOf(mockMy, (my) => ({ my: Object.assign(my, { tb: {} }) })),
  vivo: phoneOf(mockVivo, (qg) => ({ qg })),
  oppo: phoneOf(mockQuickGame, (qg) => ({ qg, localStorage: qg.localStorage })),
  xiaomi: phoneOf(mockQuickGame, (qg) => ({ qg, localStorage: qg.localStorage })),
  huawei: phoneOf(mockQuickGame, (hbs) => ({ hbs, qg: {}, localStorage: hbs.localStorage })),
  // A page inside WeChat has a `wx`, with no storage.
  browser: phoneOf(mockWindow, (window) => ({ window, wx: { config() {}, miniProgram: {} } })),
});

/** The hosts that `mockPhone` knows. */
export type PhoneName = keyof ReturnType<typeof phones>;

/** Every name that `mockPhone` takes, for a test that runs on each host. */
export const phoneNames = (): PhoneName[] => Object.keys(phones()) as PhoneName[];

/** One host's globals, for testing a game that calls `autoHost()`. */
export function mockPhone(name: PhoneName, options: MockPhoneOptions = {}): MockPhone {
  if (!phoneNames().includes(name))
    throw new RangeError(`mockPhone: "${name}" is none of ${phoneNames().join(', ')}`);
  return phones()[name](options);
}
