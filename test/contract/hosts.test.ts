import { degradeKV, type Host, memoryHost, memoryKV, quotaKV, withQuota } from '@savekit/core';
import { faultContract, hostContract } from '@savekit/testing';
import { describe, test } from 'vitest';
import { MOCK_HOSTS } from './mock-hosts';

const priorityOf = (key: string) => (key.startsWith('other-program:') ? undefined : 1);
const essential = (key: string) => priorityOf(key) === undefined;

const layers: Record<string, (host: Host) => Host> = {
  alone: (host) => host,
  'under quotaKV': (host) => ({
    ...host,
    kv: quotaKV({ capacityBytes: 20_000_000, priorityOf, backing: host.kv }),
  }),
  'under degradeKV': (host) => ({ ...host, kv: degradeKV(host.kv, essential) }),
  'under withQuota': (host) => withQuota(host, { priorityOf }),
  'under withQuota with every option': (host) =>
    withQuota(host, { priorityOf, essential, capacityBytes: 8_000_000 }),
};

describe.each(MOCK_HOSTS)('%s', (name, createMock, createHost) => {
  // The layers know nothing of the host beneath them, so one host of each kind is enough for them.
  const isTypical = ['wechat', 'alipay', 'vivo, with no key list', 'browser', 'cocos on native'].includes(
    name,
  );
  describe.each(Object.entries(layers).slice(0, isTypical ? undefined : 1))('%s', (_, wrap) => {
    const layered = () => {
      const api = createMock({ limits: name.includes('native') ? { totalBytes: 4_000_000 } : {} });
      return { host: wrap(createHost(api)), faults: api.mock };
    };
    for (const { name, run } of [...hostContract(() => layered().host), ...faultContract(layered)])
      test(name, run);
  });
});

describe.each(Object.entries(layers))('memory %s', (_, wrap) => {
  for (const { name, run } of hostContract(() => wrap(memoryHost()))) test(name, run);
});

describe('quotaKV over its own memory', () => {
  const createHost = () => ({ kv: quotaKV({ capacityBytes: 1_000_000, priorityOf }) });
  for (const { name, run } of hostContract(createHost)) test(name, run);
});

describe('layers over a KV that has only the five required calls', () => {
  const createHost = () => {
    const { get, set, remove, keys, usedBytes } = memoryKV();
    return withQuota(
      { kv: { get, set, remove, keys, usedBytes } },
      { priorityOf, essential, capacityBytes: 1_000_000 },
    );
  };
  for (const { name, run } of hostContract(createHost)) test(name, run);
});
