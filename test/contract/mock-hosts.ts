import { browserHost } from '@savekit/browser';
import { cocosHost } from '@savekit/cocos';
import { type Host, minigameHost } from '@savekit/core';
import { douyinHost } from '@savekit/douyin';
import * as hosts from '@savekit/hosts';
import * as mocks from '@savekit/testing';
import { wechatHost } from '@savekit/wechat';

type Options = mocks.MockCocosOptions;
// biome-ignore lint/suspicious/noExplicitAny: each row has a mock of its own shape
type Mock = any;
export type MockHost = [
  name: string,
  createMock: (options?: Options) => Mock,
  createHost: (mock: Mock) => Host,
];

/** Runs `create` as a game on that host would: with the host's globals in place. */
function withGlobals<Result>(globals: object, create: () => Result): Result {
  Object.assign(globalThis, globals);
  try {
    return create();
  } finally {
    for (const name of Object.keys(globals)) Reflect.deleteProperty(globalThis, name);
  }
}

const ANSWERS = {
  'counting UTF-8': { unit: 'utf8' },
  'with null for a missing key': { missingKey: 'null' },
  "with '' for a missing key": { missingKey: 'empty' },
  'with undefined for a missing key': { missingKey: 'undefined' },
  'with an error for a missing key': { missingKey: 'error' },
  'with no key list': { keyList: false },
  "with no key list and '' for a missing key": { keyList: false, missingKey: 'empty' },
  'with no key list and an error for a missing key': { keyList: false, missingKey: 'error' },
  'with no offHide': { canUnsubscribe: false },
  'as a mini program': { miniProgram: true },
} satisfies Record<string, Options>;

/** A host as it usually answers, and once more for each other answer that it may give. */
function rows([name, createMock, createHost]: MockHost, ...others: (keyof typeof ANSWERS)[]): MockHost[] {
  return [
    [name, createMock, createHost],
    ...others.map(
      (other): MockHost => [
        `${name}, ${other}`,
        (options) => createMock({ ...ANSWERS[other], ...options }),
        createHost,
      ],
    ),
  ];
}

const ANY_MISSING_KEY = [
  'with null for a missing key',
  'with undefined for a missing key',
  'with an error for a missing key',
] as const;

function cocos(face: mocks.CocosFace, version: Options['version']): MockHost {
  return [
    `cocos ${version === '2.4' ? '2.4 ' : ''}on ${face}`,
    (options) => mocks.mockCocos(face, { version, ...options }),
    (engine) => withGlobals(engine.globals, () => cocosHost(engine)),
  ];
}

const COCOS_FACES = ['web', 'wx', 'tt', 'alipay', 'taobao', 'baidu', 'oppo', 'native'] as const;

/** Every adapter over its mock. Where a fact about a host is not known, there is a row for each answer. */
export const MOCK_HOSTS: MockHost[] = [
  ...rows(['wechat', mocks.mockWx, wechatHost], 'counting UTF-8', 'as a mini program'),
  ...rows(['douyin', mocks.mockTt, douyinHost], 'with an error for a missing key', 'as a mini program'),
  ...rows(['browser', mocks.mockWindow, browserHost]),
  ...rows(['kuaishou', mocks.mockKs, hosts.kuaishouHost], ...ANY_MISSING_KEY, 'with no offHide'),
  ...rows(['bilibili', mocks.mockBl, hosts.bilibiliHost]),
  ...rows(['taptap', mocks.mockTap, hosts.taptapHost]),
  ...rows(['qq', mocks.mockQq, hosts.qqHost], 'counting UTF-8'),
  ...rows(
    ['tiktok', mocks.mockTikTok, hosts.tiktokHost],
    'with no key list',
    "with no key list and '' for a missing key",
    'with no key list and an error for a missing key',
  ),
  ...rows(['baidu', mocks.mockSwan, hosts.baiduHost]),
  ...rows([
    'baidu through minigameHost',
    mocks.mockSwan,
    (swan) => minigameHost(swan, { limits: swan.mock.limits }),
  ]),
  ...rows(['alipay', mocks.mockMy, hosts.alipayHost], 'with an error for a missing key', 'as a mini program'),
  ...rows(['taobao', mocks.mockMy, hosts.taobaoHost]),
  ...rows(['vivo', mocks.mockVivo, hosts.vivoHost], 'with no key list'),
  ...rows(
    ['quick game', mocks.mockQuickGame, (qg) => hosts.quickGameHost(qg, qg.localStorage)],
    "with '' for a missing key",
    'with undefined for a missing key',
    'with no key list',
    "with no key list and '' for a missing key",
  ),
  ...COCOS_FACES.flatMap((face) => [cocos(face, '3.8'), cocos(face, '2.4')]),
  ...(['wx', 'tt', 'alipay', 'taobao', 'baidu'] as const).map(
    (face): MockHost => [
      `cocos on ${face}, through the engine alone`,
      (options) => mocks.mockCocos(face, options),
      cocosHost,
    ],
  ),
  [
    'cocos on tt, through the engine alone, with an error for a missing key',
    (options) => mocks.mockCocos('tt', { missingKey: 'error', ...options }),
    cocosHost,
  ],
];

const OWN_STORAGE_CODE = [
  'tiktok, with no key list',
  'quick game, with no key list',
  'cocos on native',
  'cocos 2.4 on taobao',
];

/** For slow tests: each adapter as its host usually answers, and the rows that reach storage code of their own. */
export const DISTINCT_HOSTS = MOCK_HOSTS.filter(
  ([name]) => !/,|cocos|through/.test(name) || OWN_STORAGE_CODE.includes(name),
);
