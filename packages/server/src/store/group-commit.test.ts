import { expect, it } from 'vitest';
import { groupCommit } from './group-commit';

const write = (bytes: number) => ({ body: new Uint8Array(bytes) });

it('commits writes that arrive together as one group, and answers none before it ends', async () => {
  const events: string[] = [];
  const { submit } = groupCommit(async (writes) => {
    await new Promise((resolve) => setTimeout(resolve, 5));
    events.push(`committed ${writes.length}`);
    return writes.map(({ body }) => body.length);
  });
  await Promise.all([1, 2, 3].map(async (bytes) => events.push(`answered ${await submit(write(bytes))}`)));
  expect(events).toEqual(['committed 3', 'answered 1', 'answered 2', 'answered 3']);
});

it('fails a whole group together, and carries on', async () => {
  let groups = 0;
  const { submit } = groupCommit(async (writes) => {
    if (groups++ === 0) throw new Error('disk full');
    return writes.map(() => 'stored');
  });
  const first = await Promise.allSettled([submit(write(1)), submit(write(1))]);
  expect(first.map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  expect(await submit(write(1))).toBe('stored');
});

it('gives a large write a group of its own', async () => {
  const sizes = async (writes) => writes.map(() => writes.length);
  const { submit } = groupCommit(sizes, 1, ({ body }) => body.length);
  expect(await Promise.all([1, 1, 2 ** 20, 1].map((bytes) => submit(write(bytes))))).toEqual([2, 2, 1, 1]);
});

it('starts a large group beside the one in progress', async () => {
  let running = 0;
  const { submit } = groupCommit(async (writes: number[]) => {
    const beside = running++;
    await new Promise((resolve) => setTimeout(resolve, 20));
    running -= 1;
    return writes.map(() => `${writes.length} beside ${beside}`);
  }, 3);
  const first = submit(0);
  await new Promise(setImmediate);
  const later = Array.from({ length: 30 }, (_, index) => submit(index));
  expect(new Set(await Promise.all([first, ...later]))).toEqual(new Set(['1 beside 0', '30 beside 1']));
});

it('does not leave a write waiting behind a group that is stuck', async () => {
  let release = (): void => {};
  const { submit } = groupCommit(async (writes: string[]) => {
    if (writes[0] === 'stuck') await new Promise<void>((resolve) => (release = resolve));
    return writes;
  }, 2);
  const stuck = submit('stuck');
  await new Promise((resolve) => setTimeout(resolve, 5));
  expect(await submit('next')).toBe('next');
  release();
  await stuck;
});
