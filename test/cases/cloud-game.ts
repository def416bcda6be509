import { isDeepStrictEqual } from 'node:util';
import { type MemoryBackend, memoryBackend } from '@savekit/cloud';
import { defineSave, type OldData, type SaveDefinition } from '@savekit/core';
import { type PhoneOptions, phone } from '../cloud/devices';

export type Phone = ReturnType<typeof phone>;

export function game(defaults: object, rest: Partial<SaveDefinition<OldData>> = {}): SaveDefinition<OldData> {
  return defineSave<OldData>({
    name: 'game',
    version: 1,
    defaults: () => structuredClone(defaults),
    ...rest,
  });
}

/** Two phones of one account, in step after the first has played `progress`. */
export async function inStep(
  options: PhoneOptions,
  progress: object = {},
): Promise<{ a: Phone; b: Phone; cloud: MemoryBackend }> {
  const cloud = memoryBackend();
  const a = phone(cloud, options);
  await a.play(progress);
  const b = phone(cloud, options);
  await b.play();
  return { a, b, cloud };
}

/** `first` syncs, `second` meets its changes, and `first` catches up. Gives the save that both then hold, or the question. */
export async function meet(first: Phone, second: Phone): Promise<OldData> {
  await first.play();
  const outcome = await second.play();
  if (outcome === 'conflict') return `asked: ${second.sync.status.conflict?.cause}`;
  await first.play();
  const [ours, theirs] = [first, second].map(({ save }) => save.addon.snapshot().data);
  if (!isDeepStrictEqual(ours, theirs)) throw new Error(`The phones differ after ${outcome}`);
  return second.save.data;
}
