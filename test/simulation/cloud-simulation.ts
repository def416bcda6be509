/**
 * A seeded simulation of cloud sync: 3 to 5 devices run the real `openSave` and `syncSave` over mock wx, tt and
 * localStorage hosts. One seed fixes everything, `Math.random` and the clock included.
 *
 * The game. Every seed earns coins, and draws, each with even odds, from:
 * - `records`: animals are trained and sorted, gear is found and strengthened, potions stack and scrolls repeat
 * - `orders`: paid orders and daily rewards, which any device may deliver, through `once`
 * - `generations`: daily tasks, and levels that a prestige takes back
 *
 * The fault model. Every seed draws from:
 * - the network: any request or reply is lost or overtaken; a request arrives after its sender gave up, or twice.
 *   Most devices send only what changed, and one has a back end of two functions
 * - a kill, at once or at any of the next storage calls, with messages still in flight
 * - play at any moment, flushed or not; syncs begun by the game, by hiding and by showing
 * - a reinstall, which wipes the storage
 * - storage that drops writes or throws on writes, for a while
 * In one seed in three the phones are slow: a sync pauses between its steps, and any of this may fall into a pause.
 * One seed in four also draws one of these, and two in four draw each with even odds:
 * - `questions`: spending, selling, taking gear in hand, and changes to fields with no rule, by orders and grants too
 * - `tight`: storage with little or no room left
 * - `damage`: one stored key, or both heads, are cut, altered or removed; a save that will not open is restored or
 *   started over
 * - `builds`: devices move between three builds, with a hidden field and a migration that rescales the money
 * - `replacements`: a reset, a restore, or an import of another device's save
 * - `accounts`: the login changes at any moment, and the save is sometimes moved to it. A player restores
 *   points, whoever's they are, and plays only a save that is on record as theirs
 * - `forgetting`: a cloud forgets its latest writes, or all of them
 * - `clones`: one device's storage is copied over another's, or goes back to how it was a while ago
 * - `crowd`: so many new installs write, one a second, that the cloud drops the others' receipts. Never together with
 *   `forgetting` or `clones`, since it takes a receipt to notice those
 * - `grants`: an operator gives amounts, and things that the game defines
 * - `rollbacks`: an operator puts an earlier save back
 * A question stays open while play goes on, and is answered with either side, or not at all.
 * Not modelled: a cloud that alters a copy or ignores the expected tag, two tabs, and the timer.
 *
 * Checked at every write to a cloud, every launch and every replacement of a game's data:
 * - `lost`: no deed disappears unless a player replaced a save that held it, knowing so, or a rollback left it in
 *   a restore point
 * - `miscounted`: every counter, record and list equals the effects of the listed deeds, each done once,
 *   and no time is added up like an amount
 * - `split`: the gear in the hand is still the same object as the one in the list
 * - `leaked`: no deed reaches another account's cloud unless the player moved or imported it
 * - `older_schema`: no device takes a cloud back to an older version, except to return a rollback that it forgot
 * - `needless_question`: with only the first group of faults, and grants, nobody is ever asked anything, unless a
 *   storage fault kept a new install from recording how it began
 * - `ungranted`: once the faults end, the cloud holds every grant, whichever saves the player picked, unless a
 *   hardship could take an earlier save back, or a build with no `onGrant` reported the grant as dropped
 * - `apart`: once the faults end, each account's devices and cloud come to hold the same progress
 */
import { isDeepStrictEqual } from 'node:util';
import { readCloudCopy, syncSave } from '@savekit/cloud';
import type { OldData } from '@savekit/core';
import { pick, seeded } from '../bench/random';
import { type Clock, installClock } from './cloud-clock';
import { createDevice, type Device, type Protocol, type World } from './cloud-device';
import {
  ANIMALS,
  coinsOf,
  type Deed,
  FIRST,
  giftAmount,
  LATEST,
  MOST_GIFTS,
  perform,
  progressOf,
  WITH_PETS,
} from './cloud-game';
import { createNetwork, type Fate } from './cloud-network';
import { createOracle, deedsIn, type Violation } from './cloud-oracle';

const ACTIVITIES = ['records', 'orders', 'generations'] as const;
type Activity = (typeof ACTIVITIES)[number];

const HARDSHIPS = [
  'questions',
  'tight',
  'damage',
  'builds',
  'replacements',
  'accounts',
  'forgetting',
  'clones',
  'crowd',
  'grants',
  'rollbacks',
] as const;
type Hardship = (typeof HARDSHIPS)[number];

const KEEP_GRANTS: Hardship[] = ['grants', 'questions', 'tight', 'crowd', 'builds'];

const STEPS = 160;
const CROWD = 21;
const INSTALL_MS = 1000;
const SETTLING_ROUNDS = 12;
const ACCOUNTS = ['ann', 'bob'] as const;
const FATES: Fate[] = [...Array<Fate>(12).fill('delivered'), 'lost', 'late', 'repeated'];

export const SYNC_SAVE: Protocol = {
  start: syncSave,
  deliver: (save, id, change) => save.once(id, change),
  readCopy(text) {
    const copy = readCloudCopy(text);
    if (!copy.ok) throw new Error(copy.message);
    return copy.snapshot;
  },
};

interface Backup extends Pick<Device, 'login' | 'build'> {
  copied: [string, unknown][];
}

export interface Outcome {
  activities: Activity[];
  hardships: Hardship[];
  violations: Violation[];
  /** One line a step. */
  log: string[];
  counts: Record<string, number>;
}

export async function simulate(seed: number, protocol: Protocol = SYNC_SAVE): Promise<Outcome> {
  const { random } = Math;
  Math.random = () => 0.5;
  const clock = installClock(seed, seed % 3 === 0);
  try {
    return await play(seed, protocol, clock);
  } finally {
    Math.random = random;
    clock.uninstall();
  }
}

function hardshipsOf(seed: number, below: (limit: number) => number): Hardship[] {
  if (seed % 4 === 0) return [];
  // One hardship alone leaves most deeds standing, which is where a loss shows best.
  if (seed % 4 === 1) return [pick(below, HARDSHIPS)];
  if (seed % 16 === 15) return KEEP_GRANTS.filter((_, at) => at < 2 || below(3) === 0);
  const drawn = HARDSHIPS.filter(() => below(2) === 0);
  const needsReceipts = drawn.includes('forgetting') || drawn.includes('clones');
  return drawn.filter((hardship) => hardship !== 'crowd' || !needsReceipts);
}

async function play(seed: number, protocol: Protocol, clock: Clock): Promise<Outcome> {
  const below = seeded(seed);
  const oneOf = <Item>(items: readonly Item[]): Item =>
    items.length > 0 ? pick(below, items) : (undefined as Item);
  const activities = ACTIVITIES.filter(() => below(2) === 0);
  const hardships = hardshipsOf(seed, below);
  const orders = new Map<string, Deed>();
  const backups = new Map<Device, Backup>();
  let hasFairQuestion = false;
  let latestOrder = 0;
  let grants = 0;
  const granted = { gifts: 0, deeds: new Map<number, string>() };
  let day = 1;
  const log: string[] = [];
  const counts: Record<string, number> = {};
  const oracle = createOracle(log);
  const network = createNetwork(oracle, protocol.readCopy);
  const world: World = {
    protocol,
    oracle,
    network,
    rolledBack: new Set(),
    unappliedGrants: new Set(),
    count(event) {
      counts[event] = (counts[event] ?? 0) + 1;
    },
    onQuestion({ cause, path }, { isRepeat, mayLackBase }) {
      world.count(`asked: ${cause}`);
      if (!isRepeat) world.count('questions');
      log.push(`  asked: ${cause} ${path ?? ''}`);
      // An answer replaces the save, which is a reason to ask the other devices too.
      hasFairQuestion ||= cause === 'no_base' && mayLackBase;
      if (hasFairQuestion) return;
      if (hardships.every((hardship) => hardship === 'grants'))
        oracle.report('needless_question', `The player was asked (${cause})`);
    },
  };
  const devices = Array.from({ length: 3 + below(3) }, (_, index) =>
    createDevice(
      world,
      index,
      hardships.includes('builds') ? oneOf([FIRST, WITH_PETS]) : LATEST,
      ACCOUNTS[0],
    ),
  );
  const isOwner = (device: Device): boolean =>
    !hardships.includes('accounts') ||
    (device.owner() === device.login && !device.running()?.choice?.movesAccount);

  /** `plan` gives the deed's effects, or nothing if the player cannot do it now. */
  function doDeed(device: Device, plan: (data: OldData) => Partial<Deed> | undefined | false): void {
    edit(device, (data) => {
      const effects = plan(data);
      if (effects) perform(data, oracle.newDeed({ coins: 0, ...effects }, device.login));
    });
  }

  function edit(device: Device, change: (data: OldData) => unknown): void {
    if (isOwner(device)) device.edit(change, { flushes: below(4) > 0 });
  }

  function earn(device: Device): void {
    const pets = device.build === FIRST ? 0 : below(2);
    doDeed(device, () => ({ coins: 1 + below(9), pets, item: oneOf(['axe', '贝壳']) }));
  }

  function spend(device: Device): void {
    const price = below(90);
    doDeed(device, (data) => coinsOf(data) >= price && { coins: -price });
  }

  function handleRecords(device: Device): void {
    doDeed(device, ({ gear }) =>
      oneOf([
        { trains: oneOf(ANIMALS) },
        { loots: true },
        { strengthens: oneOf<OldData>(gear)?.id },
        { potion: oneOf(['red', 'blue']) },
        { scroll: oneOf(['fire', 'ice']) },
      ]),
    );
  }

  function sell(device: Device): void {
    doDeed(device, ({ gear, hand }) => {
      // Players sell their oldest gear first, so two devices often sell the same piece.
      const piece = oneOf<OldData>([gear[0], oneOf(gear)]);
      return piece && piece !== hand && { coins: 5, sells: piece.id };
    });
  }

  function advance(device: Device): void {
    doDeed(device, ({ run }) =>
      oneOf([
        { day },
        { day },
        { run: { ...run, level: run.level + 1 + below(5) } },
        { run: { number: run.number + 1, level: 1 } },
      ]),
    );
  }

  const drawsVip = (): boolean => hardships.includes('questions') && below(4) === 0;

  function deliver(device: Device, id: string): void {
    if (!isOwner(device)) return;
    const key = `${device.login}:${id}`;
    const effects = {
      coins: 60,
      item: 'gem',
      scroll: oneOf(['fire', undefined]),
      potion: oneOf([undefined, undefined, 'gold']),
      vip: drawsVip(),
    };
    // A stack that an order began and play then added to cannot be undone, so it needs a question.
    if (!hardships.includes('questions')) effects.potion = undefined;
    if (!orders.has(key)) orders.set(key, oracle.newDeed(effects, device.login));
    device.deliver(key, orders.get(key) as Deed);
  }

  function grant({ login }: Device): void {
    const id = `g${grants++}`;
    if (grants <= MOST_GIFTS && below(2) === 0) {
      granted.gifts += giftAmount(grants);
      network.cloudOf(login).grant({ id, add: { gifts: giftAmount(grants) } });
    } else {
      const payload = oracle.newDeed({ coins: 30, item: 'gem', vip: drawsVip() }, login);
      granted.deeds.set(payload.id, `grant:${id}`);
      network.cloudOf(login).grant({ id, payload });
    }
  }

  function rollBack({ login }: Device): void {
    const before = network.latest(login);
    if (!before) return;
    network.restore(login, below(network.cloudOf(login).history().length));
    oracle.giveUp(deedsIn(before.data), deedsIn(network.latest(login)?.data ?? before.data));
    world.rolledBack.add(login);
  }

  function relaunchAfter(device: Device, harm: (entries: Map<string, unknown>) => void): void {
    device.harm(harm);
    device.launch(oneOf(['restore', 'start over']));
  }

  function damageKey(entries: Map<string, unknown>): void {
    const stored = [...entries.keys()].filter((name) => name.startsWith('savekit:'));
    if (stored.length === 0) return;
    for (const key of below(4) === 0 ? stored.filter((name) => /:h\d$/.test(name)) : [oneOf(stored)]) {
      const text = String(entries.get(key));
      const at = below(text.length);
      const harmed = oneOf([null, text.slice(0, at), `${text.slice(0, at)}~${text.slice(at + 1)}`]);
      if (harmed === null) entries.delete(key);
      else entries.set(key, harmed);
    }
  }

  function cloneOnto(device: Device): void {
    putBack(device, backUp(oneOf(devices)));
  }

  function backUp({ api, login, build }: Device): Backup {
    return { login, build, copied: [...api.mock.entries].filter(([key]) => key.startsWith('savekit:')) };
  }

  function putBack(device: Device, { login, build, copied }: Backup): void {
    Object.assign(device, { login, build });
    relaunchAfter(device, (entries) => {
      entries.clear();
      for (const [key, value] of copied) entries.set(key, value);
    });
  }

  function replaceSave(device: Device): void {
    const snapshot = oneOf(devices).running()?.save.addon.snapshot();
    if (!isOwner(device)) return;
    const how = oneOf(['import', 'restore', 'restore', 'reset']);
    if (how === 'import' && snapshot) {
      const replace = { snapshot, cause: 'import', keepAs: 'import' } as const;
      device.replace((save) => save.addon.commit({ replace }), { isImport: true });
      return;
    }
    device.replace((save) => {
      const [point] = save.restorePoints();
      if (how === 'restore' && point) save.restore(point.id);
      else save.reset();
    });
  }

  /** The next player declines the save that is on the phone. */
  async function handOver(device: Device): Promise<void> {
    device.login = ACCOUNTS.find((account) => account !== device.login) ?? device.login;
    await device.sync();
    await device.choose('cloud');
  }

  function restoreLatest(device: Device): void {
    const [point] = device.running()?.save.restorePoints() ?? [];
    if (point && isOwner(device)) device.replace((save) => save.restore(point.id));
  }

  const actions: [
    name: string,
    weight: number,
    act: (device: Device) => unknown,
    needs?: Activity | Hardship,
  ][] = [
    ['earns', 12, earn],
    ['handles records', 12, handleRecords, 'records'],
    [
      'sorts',
      4,
      (device) => edit(device, (data) => data[oneOf(['herd', 'herd', 'gear', 'potions'])].reverse()),
      'records',
    ],
    [
      'delivers an order',
      6,
      (device) => deliver(device, `order ${(below(3) === 0 ? ++latestOrder : latestOrder) - below(2)}`),
      'orders',
    ],
    ['claims the daily reward', 3, (device) => deliver(device, `day ${day}`), 'orders'],
    ['advances', 10, advance, 'generations'],
    ['sees a new day', 2, () => day++],
    ['syncs', 24, (device) => device.sync()],
    ['hides', 3, (device) => device.api.mock.hide()],
    ['shows', 3, (device) => device.api.mock.show()],
    ['sets the volume', 2, (device) => edit(device, (data) => data.settings.volume++)],
    ['is relaunched', 3, (device) => device.launch()],
    ['will be killed', 6, (device) => device.faulty().killAt(1 + below(30))],
    ['is reinstalled', 1, (device) => relaunchAfter(device, (entries) => entries.clear())],
    ['drops writes', 1, (device) => device.faulty().dropWrites({ skip: below(6), times: 1 + below(6) })],
    ['fails writes', 1, (device) => device.faulty().failWrites({ skip: below(6), times: 1 + below(6) })],
    [
      'fills up',
      5,
      (device) => device.api.mock.fill({ leave: below(3000), silent: below(2) === 0 }),
      'tight',
    ],
    ['is healed', 5, (device) => device.api.mock.heal()],
    ['chooses', 4, (device) => device.choose(oneOf(['local', 'cloud']))],
    ['spends', 3, spend, 'questions'],
    ['sells', 4, sell, 'questions'],
    [
      'takes gear in hand',
      2,
      (device) => edit(device, (data) => (data.hand = oneOf(data.gear) ?? null)),
      'questions',
    ],
    ['changes the motto', 1, (device) => edit(device, (data) => (data.motto += below(10))), 'questions'],
    ['has a key damaged', 4, (device) => relaunchAfter(device, damageKey), 'damage'],
    [
      'changes build',
      3,
      (device) => Object.assign(device, { build: oneOf([FIRST, WITH_PETS, LATEST]) }).launch(),
      'builds',
    ],
    ['replaces its save', 2, replaceSave, 'replacements'],
    ['changes account', 3, (device) => Object.assign(device, { login: oneOf(ACCOUNTS) }), 'accounts'],
    [
      'sees its cloud go back',
      3,
      (device) => network.cloudOf(device.login).rollBack(oneOf([1, 1, 2, 3, 99])),
      'forgetting',
    ],
    ['is handed to another player', 2, handOver, 'accounts'],
    ['restores its latest point', 3, restoreLatest, 'accounts'],
    ['becomes a clone', 2, cloneOnto, 'clones'],
    ['is backed up', 4, (device) => backups.set(device, backUp(device)), 'clones'],
    [
      'loses its latest writes',
      3,
      (device) => putBack(device, backups.get(device) ?? backUp(device)),
      'clones',
    ],
    ['is granted something', 4, grant, 'grants'],
    ['is rolled back by an operator', 2, rollBack, 'rollbacks'],
  ];
  const drawn: string[] = [...activities, ...hardships];
  const deck = actions.flatMap((action) =>
    action[3] && !drawn.includes(action[3]) ? [] : Array(action[1]).fill(action),
  ) as typeof actions;

  function step(): string {
    if (network.inFlight.length > 0 && below(10) < 6)
      return network.move(below(network.inFlight.length), oneOf(FATES));
    if (network.delayed.length > 0 && below(12) === 0)
      return network.deliverDelayed(below(network.delayed.length));
    const device = oneOf(devices);
    if (!device.running()) {
      device.launch();
      return `${device.name} is launched`;
    }
    if (device.game?.question && below(2) === 0) {
      const side = oneOf(['local', 'cloud', undefined] as const);
      device.answer(side);
      return `${device.name} answers ${side}`;
    }
    const [name, , act] = oneOf(deck);
    act(device);
    return `${device.name} (${device.login}, ${device.build.name}) ${name}`;
  }

  /** Each of these installs joins the account, earns something, uploads it, and is never seen again. */
  async function letCrowdIn({ login, build }: Device): Promise<void> {
    log.push(`a crowd joins ${login}`);
    for (let index = 0; index < CROWD; index++) {
      const visitor = createDevice(world, 100 + index, build, login);
      clock.pass(INSTALL_MS);
      visitor.launch();
      for (const plays of [false, true]) {
        if (plays) earn(visitor);
        void visitor.sync();
        for (let at = 0; at >= 0; ) {
          await clock.runAll();
          at = network.inFlight.findIndex(({ label }) => label.includes(`${visitor.name}'s`));
          if (at >= 0) network.move(at, 'delivered');
        }
      }
      // Whatever it could not upload leaves with it.
      visitor.api.mock.kill();
    }
  }

  /** Delivers every message and answers every question. */
  async function drain(): Promise<void> {
    for (;;) {
      await clock.runAll();
      const asked = devices.find((device) => device.running()?.question);
      if (network.inFlight.length > 0) log.push(network.move(0, 'delivered'));
      else if (network.delayed.length > 0) log.push(network.deliverDelayed(0));
      else if (asked) asked.answer(oneOf(['local', 'cloud']));
      else return;
    }
  }

  async function settle(): Promise<boolean> {
    for (const device of devices) {
      device.api.mock.heal();
      device.build = LATEST;
      device.launch();
    }
    await drain();
    for (let round = 0; round < SETTLING_ROUNDS && oracle.violations.length === 0; round++) {
      let isQuiet = true;
      for (const device of devices) {
        log.push(`${device.name} syncs, with no faults`);
        const syncing = device.sync();
        await drain();
        const result = await syncing;
        if (result?.ok && result.outcome === 'unchanged') continue;
        isQuiet = false;
        log.push(`  ${JSON.stringify(result)}`);
        void device.choose(oneOf(['local', 'cloud']));
        await drain();
      }
      if (isQuiet) return true;
    }
    return false;
  }

  for (const device of devices) device.launch();
  for (let steps = 0; steps < STEPS && oracle.violations.length === 0; steps++) {
    if (steps === STEPS / 2 && hardships.includes('crowd')) await letCrowdIn(oneOf(devices));
    log.push(step());
    await clock.runSome();
  }
  const isAtRest = await settle();
  if (!isAtRest && oracle.violations.length === 0) oracle.report('apart', 'The devices never came to rest');
  for (const device of oracle.violations.length === 0 ? devices : []) {
    const snapshot = device.running()?.save.addon.snapshot();
    const cloud = network.latest(device.login) ?? {
      data: LATEST.definition.defaults() as never,
    };
    if (!snapshot || !isDeepStrictEqual(progressOf(snapshot), progressOf(cloud)))
      oracle.report('apart', `${device.name} differs from its cloud`);
    const { gifts, deeds } = cloud.data as OldData;
    const missing = [...granted.deeds].filter(
      ([deed, id]) => !deeds.includes(deed) && !world.unappliedGrants.has(id),
    );
    if (
      hardships.every((name) => KEEP_GRANTS.includes(name)) &&
      (gifts !== granted.gifts || missing.length > 0)
    )
      oracle.report(
        'ungranted',
        `The cloud has ${gifts} of ${granted.gifts} gifts, and lacks deeds [${missing}]`,
      );
  }
  Object.assign(counts, {
    pauses: clock.pauses(),
    deeds: oracle.deedCount(),
    'deeds given up': oracle.givenUp.size,
  });
  return { activities, hardships, violations: oracle.violations, log, counts };
}
