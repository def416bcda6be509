import { memoryBackend } from '@savekit/cloud';
import { afterEach, expect, it, vi } from 'vitest';
import { inCloud, phone } from './devices';

afterEach(() => vi.useRealTimers());

it('does not count an upload twice when the network repeats it after its receipt was pruned', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const cloud = memoryBackend();
  const network = cloud.connect();
  let repeats = false;
  async function exchange(request) {
    if (repeats && request.write) {
      repeats = false;
      await network.exchange(request);
      for (let installs = 0; installs < 21; installs++) {
        vi.advanceTimersByTime(60_000);
        const visitor = phone(cloud);
        await visitor.play();
        await visitor.play({ level: installs + 2 });
      }
    }
    return network.exchange(request);
  }
  const a = phone(cloud, { backend: { ...network, exchange } });
  await a.play({ gold: 200 });
  repeats = true;
  expect([await a.play({ gold: 250 }), a.save.data.gold, inCloud(cloud).gold]).toEqual([
    'conflict',
    250,
    250,
  ]);
});
