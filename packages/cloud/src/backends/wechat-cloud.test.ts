import { backendContract, mockWxCloud } from '@savekit/testing';
import { describe, expect, it, vi } from 'vitest';
import { exchangeWith } from './exchange';
import { wechatCloudBackend } from './wechat-cloud';

const copy = (tag: string) => ({ tag, text: `text of ${tag}` });

function setUp() {
  const cloud = mockWxCloud();
  const database = cloud.database('an');
  const launch = (openid = 'an') => wechatCloudBackend({ database: cloud.database(openid) });
  return { cloud, database, launch, backend: wechatCloudBackend({ database }) };
}

describe('the back end contract', () => {
  const cases = backendContract(() => {
    const { cloud, launch } = setUp();
    return {
      connect: launch,
      setOffline(offline) {
        cloud.offline = offline;
      },
    };
  });
  for (const { name, run } of cases) it(name, run);
});

it('keeps players apart who sync under the same account label', async () => {
  const { launch } = setUp();
  expect([await launch('an').push(copy('a'), null), await launch('bo').push(copy('b'), null)]).toEqual([
    true,
    true,
  ]);
  expect([await launch('an').pull(), await launch('bo').pull()]).toEqual([copy('a'), copy('b')]);
});

it('takes one database call to pull and one to push, once it knows the player', async () => {
  const { cloud, backend } = setUp();
  await backend.push(copy('a'), null);
  const calls: string[] = [];
  cloud.onCall = (call) => calls.push(call);
  await backend.pull();
  await backend.push(copy('b'), 'a');
  expect(calls).toEqual(['get', 'update']);
});

it('polls with one call that does not download the copy', async () => {
  const { cloud, backend, launch } = setUp();
  await backend.push({ tag: 'a', text: 'x'.repeat(50_000) }, null);
  const calls: string[] = [];
  cloud.onCall = (call) => calls.push(call);
  cloud.bytesRead = 0;
  expect(await exchangeWith(backend, { known: 'a' })).toEqual({ state: 'same' });
  expect(await exchangeWith(backend, { known: 'a', write: copy('b') })).toEqual({ state: 'stored' });
  expect(calls).toEqual(['get', 'update']);
  expect(cloud.bytesRead).toBeLessThan(100);
  expect(await exchangeWith(launch(), { known: 'a' })).toEqual({ state: 'changed', copy: copy('b') });
});

it('starts an upload before it returns, as a hide callback needs', async () => {
  const { database, backend } = setUp();
  await backend.push(copy('a'), null);
  const collection = vi.spyOn(database, 'collection');
  const upload = exchangeWith(backend, { known: 'a', write: copy('b') });
  expect(collection).toHaveBeenCalledOnce();
  await upload;
});

it.each([
  [
    'no_collection',
    { reason: 'misconfigured', message: expect.stringContaining('Create the collection "savekit"') },
  ],
  ['over_quota', { reason: 'rate_limited', retryAfterMs: 600_000 }],
] as const)('names the trouble %s', async (trouble, error) => {
  const { cloud, backend } = setUp();
  cloud.trouble = trouble;
  await expect(backend.pull()).rejects.toMatchObject(error);
});

it('does not take a missing write permission for a tag that has moved', async () => {
  const { cloud, backend } = setUp();
  await backend.push(copy('a'), null);
  cloud.permission = 'read';
  await expect(backend.push(copy('b'), 'a')).rejects.toMatchObject({ reason: 'unauthorized' });
  const otherSlot = { account: 'default', name: 'default', slot: 'other' };
  await expect(backend.push(copy('b'), null, otherSlot)).rejects.toMatchObject({ reason: 'unauthorized' });
});

it('does not take a missing read permission for no save', async () => {
  const { cloud, backend, launch } = setUp();
  await backend.push(copy('a'), null);
  cloud.permission = 'none';
  for (const device of [backend, launch()])
    await expect(device.pull()).rejects.toMatchObject({ reason: 'unauthorized' });
});

it('does not widen the condition when the expected tag is undefined', async () => {
  const { backend } = setUp();
  await backend.push(copy('a'), null);
  expect(await backend.push(copy('b'), undefined as unknown as null)).toBe(false);
  expect(await backend.pull()).toEqual(copy('a'));
});

it('refuses a copy over the size limit without sending it, counting bytes as they are sent', async () => {
  const { cloud, backend } = setUp();
  for (const text of ['x'.repeat(500_000), '岛'.repeat(170_000), '"'.repeat(260_000)]) {
    await expect(backend.push({ tag: 'a', text }, null)).rejects.toMatchObject({ reason: 'too_large' });
  }
  expect(cloud.documents('savekit')).toEqual([]);
  expect(await backend.push({ tag: 'a', text: 'x'.repeat(499_998) }, null)).toBe(true);
});

it('does not take a document of another shape for no save', async () => {
  const { cloud, backend } = setUp();
  await backend.push(copy('a'), null);
  for (const document of cloud.documents('savekit')) document.text = { edited: true };
  await expect(backend.pull()).rejects.toMatchObject({ reason: 'backend_failed' });
});

it('gives up on a call that never answers', async () => {
  const query = {
    where: () => query,
    field: () => query,
    limit: () => query,
    get: () => new Promise(() => {}),
  };
  const backend = wechatCloudBackend({ database: { collection: () => query }, timeoutMs: 5 });
  await expect(backend.pull()).rejects.toMatchObject({ reason: 'offline', message: 'No answer within 5 ms' });
});

describe.each([1, 2, 3, 4, 5, 6])("at call %i of a new player's first write", (nth) => {
  it.each(['lost_reply', 'lost_request'])('a %s is mended by sending it again', async (fault) => {
    const { cloud, backend } = setUp();
    let calls = 0;
    cloud.onCall = () => {
      if (++calls !== nth) return undefined;
      if (fault === 'lost_request') throw new Error('request:fail');
      return fault;
    };
    expect(await backend.push(copy('a'), null).catch(() => backend.push(copy('a'), null))).toBe(true);
    expect(calls).toBeGreaterThanOrEqual(nth);
    expect(await backend.pull()).toEqual(copy('a'));
  });
});

it.each(['add', 'update'])(
  'a change of account at the %s gives neither the save of the other',
  async (moment) => {
    const { cloud, database, backend, launch } = setUp();
    await launch('bo').push(copy('bo'), null);
    await backend.pull();
    cloud.onCall = (call) => {
      if (call === moment) database.openid = 'bo';
    };
    await expect(backend.push(copy('an'), null)).rejects.toMatchObject({ reason: 'other_account' });
    await expect(backend.pull()).rejects.toMatchObject({ reason: 'other_account' });
    expect(JSON.stringify(cloud.documents('savekit'))).not.toContain('text of an');
    expect(await launch('bo').pull()).toEqual(copy('bo'));
    expect(await launch('an').push(copy('an'), null)).toBe(true);
  },
);
