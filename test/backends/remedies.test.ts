import { memoryHost } from '@savekit/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { farmDevice, signedIn, supportedServer } from '../../packages/server/test/support-desk';

const RUNS = 12;
const DEVICES = [0, 1, 2];
/** Each grant has a digit of its own in the gems, which counts how often that grant arrived. */
const gemsOf = (grant: number) => 10 ** grant;
const MAX_GRANTS = 12;

const step = fc.record({
  kind: fc.constantFrom(
    'play',
    'play',
    'sync',
    'sync',
    'sync',
    'race',
    'grant',
    'grant',
    'relaunch',
    'rollback',
  ),
  device: fc.constantFrom(...DEVICES),
  /** What becomes of a sync's first requests. */
  fates: fc.array(fc.constantFrom('fine', 'fine', 'lost', 'unanswered'), { maxLength: 3 }),
  pick: fc.nat(),
});

it.each([
  ['one device plays, and the game has no merge rules', { players: [0], rollbacks: false }],
  ['all devices play', { players: DEVICES, rollbacks: false, merge: { 'purse.coins': 'sum' } }],
  ['the operator also rolls back', { players: DEVICES, rollbacks: true, merge: { 'purse.coins': 'sum' } }],
])(
  'on a bad network, grants arrive once with no loss and no question: %s',
  async (_, { players, rollbacks, merge }) => {
    const { url, consoleUrl } = await supportedServer({ loginsPerMinute: 1e6 });
    const ask = await signedIn(consoleUrl);
    const bystander = await farmDevice(url, { who: 'a bystander' });
    await bystander.play((data) => (data.level = 7));
    let run = 0;

    async function follow(steps): Promise<void> {
      const who = `player ${run++}`;
      const questions: unknown[] = [];
      let fates: string[] = [];
      const network: typeof fetch = async (...request) => {
        const fate = fates.shift();
        if (fate === 'lost') throw new Error('Offline');
        const reply = await fetch(...request);
        if (fate === 'unanswered') throw new Error('Offline');
        return reply;
      };
      function onConflict({ cause }): string {
        questions.push(cause);
        return 'cloud';
      }
      const launch = (host = memoryHost()) => farmDevice(url, { who, host, network, merge, onConflict });
      const devices = [await launch(), await launch(), await launch()];
      await devices[0].play((data) => data.level++);
      for (const device of devices) await device.play();
      const { key } = devices[0];
      let [grants, coins, firstSureGrant] = [0, 0, 0];

      for (const { kind, device, pick, ...rest } of steps) {
        fates = kind === 'sync' || kind === 'race' ? [...rest.fates] : [];
        if (kind === 'sync') await devices[device].sync.now();
        if (kind === 'race') await Promise.all(devices.map(({ sync }) => sync.now()));
        if (kind === 'play' && players.includes(device)) {
          devices[device].save.data.purse.coins += 1;
          coins += 1;
        }
        if (kind === 'grant' && grants < MAX_GRANTS) {
          expect(
            (await ask('grant', { ...key, id: `T${grants}`, add: { 'purse.gems': gemsOf(grants++) } }))
              .status,
          ).toBe(200);
        }
        if (kind === 'relaunch') {
          devices[device].close();
          devices[device] = await launch(devices[device].host);
        }
        if (kind === 'rollback' && rollbacks) {
          const versions = (await ask(`versions?${new URLSearchParams(key)}`)).body;
          const open = (await ask(`player?player=${key.player}`)).body.grants.filter(
            ({ state }) => state === 'open',
          );
          const { version } = versions[pick % versions.length];
          expect((await ask('rollback', { ...key, version })).status).toBe(200);
          // A rollback takes back the grants that have arrived, and leaves the open ones to come.
          firstSureGrant = grants - open.length;
        }
      }

      fates = [];
      for (const device of [...devices, ...devices]) await device.play();
      const [{ purse }, ...others] = devices.map(({ save }) => save.data);
      expect(others.map((data) => data.purse)).toEqual([purse, purse]);
      expect(questions).toEqual([]);
      const arrivals = Array.from(
        { length: grants },
        (_, grant) => Math.floor(purse.gems / gemsOf(grant)) % 10,
      );
      expect(arrivals.join('')).toMatch(new RegExp(`^[01]{${firstSureGrant}}1*$`));
      if (rollbacks) expect(purse.coins).toBeLessThanOrEqual(coins);
      else expect(purse.coins).toBe(coins);
      const states = (await ask(`player?player=${key.player}`)).body.grants.map(({ state }) => state);
      expect(states).toEqual(arrivals.map(() => 'applied'));
      for (const device of devices) device.close();
    }

    await fc.assert(fc.asyncProperty(fc.array(step, { maxLength: 30, size: 'max' }), follow), {
      seed: 13,
      numRuns: RUNS,
      endOnFailure: true,
    });
    await bystander.play();
    expect(bystander.save.data).toMatchObject({ level: 7, purse: { gems: 0, coins: 0 } });
  },
  300_000,
);

it.each([
  ['misses twelve grants', 5, []],
  ['misses twelve grants, and its save is picked over the other', 7, ['no_rule']],
])('a device that plays offline gets every gem when it %s', async (_, tabletLevel, causes) => {
  const { url, consoleUrl } = await supportedServer();
  const ask = await signedIn(consoleUrl);
  const questions: string[] = [];
  const onConflict = ({ cause }) => questions.push(cause) && 'local';
  const [phone, tablet] = [await farmDevice(url, { onConflict }), await farmDevice(url)];
  await phone.play((data) => (data.level = 5));
  await tablet.play();
  for (let grant = 0; grant < 12; grant++)
    await ask('grant', { ...phone.key, id: `T${grant}`, add: { 'purse.gems': 10 } });
  await tablet.play((data) => (data.level = tabletLevel));
  await phone.play((data) => {
    data.level = 9;
    data.purse.gems += 1;
  });
  await tablet.play();
  for (const { save } of [phone, tablet]) expect(save.data).toMatchObject({ level: 9, purse: { gems: 121 } });
  expect(questions).toEqual(causes);
});
