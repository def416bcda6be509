import { expectSame } from '../contract/checks';

interface Copy {
  tag: string;
  text: string;
}

interface Address {
  account: string;
  name: string;
  slot: string;
}

/** The shape of `Backend`, stated here so that this package does not need `@savekit/cloud`. */
interface BackendUnderTest {
  pull(address?: Address): Promise<Copy | null>;
  push(copy: Copy, expectedTag: string | null, address?: Address): Promise<boolean>;
}

/** An empty cloud, made afresh for each case. */
export interface CloudUnderTest {
  /** A back end on a new device, logged in as that account. */
  connect(account: string): BackendUnderTest;
  /** While true, the cloud cannot be reached from any device. */
  setOffline(offline: boolean): void;
}

/** The options of `backendContract`. */
export interface BackendContractOptions {
  /** Whether the cloud keeps accounts, names and slots apart. Default: true. */
  manySaves?: boolean;
}

/** One check of `backendContract`, to run under any test runner. */
export interface BackendCase {
  name: string;
  /** Rejects with the broken rule. */
  run(): Promise<void>;
}

interface Device {
  pull(): Promise<Copy | null>;
  push(copy: Copy, expectedTag: string | null): Promise<boolean>;
}

type Check = (device: (address?: Partial<Address>) => Device, cloud: CloudUnderTest) => Promise<void>;

const RACERS = 6;
const TEXTS = [
  '',
  '0',
  'null',
  '{"gold": 1.0, "bag": {"sword": 1}}',
  '岛主🏠%20+&=?#',
  '\ufeff \r\n\t\\"\'; -- \u2028 ',
  `${'珊瑚礁🏝'.repeat(10_000)}${'x'.repeat(100_000)}`,
];
const SLOTS = ['', 'a', 'A', 'a ', 'a|b', 'a/../b?c=d&e#f', '存档🏠', '\0', '\ud800', '\ud801', '\\d800;'];

const copy = (tag: string): Copy => ({ tag, text: `text of ${tag}` });

async function expectHeld(device: Device, expected: Copy | null): Promise<void> {
  const found = await device.pull();
  expectSame('pull', found && { tag: found.tag, text: found.text }, expected);
}

async function expectPush(
  device: Device,
  next: Copy,
  expectedTag: string | null,
  answer: boolean,
): Promise<void> {
  expectSame(`push of ${next.tag} expecting ${expectedTag}`, await device.push(next, expectedTag), answer);
}

async function expectRejection(call: Promise<unknown>, what: string): Promise<void> {
  const outcome = await call.then(
    (answer) => `the answer ${JSON.stringify(answer)}`,
    () => 'a rejection',
  );
  expectSame(what, outcome, 'a rejection');
}

async function expectOneWinner(device: () => Device, expectedTag: string | null): Promise<void> {
  const copies = Array.from({ length: RACERS }, (_, index) => copy(`racer${index}`));
  const answers = await Promise.all(copies.map((next) => device().push(next, expectedTag)));
  expectSame('the count of winners', answers.filter(Boolean).length, 1);
  await expectHeld(device(), copies[answers.indexOf(true)] as Copy);
}

async function expectApart(devices: Device[]): Promise<void> {
  let count = 0;
  for (const device of devices) {
    await expectHeld(device, null);
    await expectPush(device, copy(`save${count++}`), null, true);
  }
  await Promise.all(devices.map((device, index) => expectHeld(device, copy(`save${index}`))));
}

const ONE_SAVE: Record<string, Check> = {
  'an empty cloud pulls as null': (device) => expectHeld(device(), null),

  async 'each write is what every device pulls next'(device) {
    const [phone, tablet] = [device(), device()];
    await expectHeld(tablet, null);
    await expectPush(phone, copy('a'), null, true);
    await expectHeld(tablet, copy('a'));
    await expectPush(tablet, copy('b'), 'a', true);
    await expectHeld(phone, copy('b'));
    await expectHeld(tablet, copy('b'));
  },

  async 'a write that expects no save leaves a save alone'(device) {
    await expectPush(device(), copy('a'), null, true);
    await expectPush(device(), copy('b'), null, false);
    await expectHeld(device(), copy('a'));
  },

  async 'a write that expects a save creates none'(device) {
    await expectPush(device(), copy('b'), 'a', false);
    await expectHeld(device(), null);
  },

  async 'a write that expects an older or a similar tag is refused'(device) {
    await expectPush(device(), copy('a'), null, true);
    await expectPush(device(), copy('b-1.0'), 'a', true);
    for (const stale of ['a', 'B-1.0', 'b-1', 'b_1.0']) await expectPush(device(), copy('c'), stale, false);
    await expectHeld(device(), copy('b-1.0'));
  },

  async 'a repeated write changes nothing, however late'(device) {
    const phone = device();
    await expectPush(phone, copy('a'), null, true);
    await phone.push(copy('a'), null);
    await expectPush(phone, copy('b'), 'a', true);
    await phone.push(copy('b'), 'a');
    await expectPush(phone, copy('c'), 'b', true);
    await phone.push(copy('a'), null);
    await phone.push(copy('b'), 'a');
    await expectHeld(phone, copy('c'));
  },

  'of several first writes at once, exactly one wins': (device) => expectOneWinner(device, null),

  async 'of several later writes at once, exactly one wins'(device) {
    await expectPush(device(), copy('a'), null, true);
    await expectOneWinner(device, 'a');
  },

  async 'text comes back exactly as it went'(device) {
    const phone = device();
    let last: string | null = null;
    for (const text of TEXTS) {
      const tag = `length${text.length}`;
      await expectPush(phone, { tag, text }, last, true);
      await expectHeld(device(), { tag, text });
      last = tag;
    }
  },

  async 'an unreachable cloud rejects, and works again afterwards'(device, cloud) {
    const phone = device();
    await expectPush(phone, copy('a'), null, true);
    await expectHeld(phone, copy('a'));
    const newPhone = device();
    cloud.setOffline(true);
    await expectRejection(phone.pull(), 'pull while offline');
    await expectRejection(newPhone.pull(), 'first pull while offline');
    await expectRejection(phone.push(copy('b'), 'a'), 'push while offline');
    cloud.setOffline(false);
    await expectHeld(newPhone, copy('a'));
    await expectPush(phone, copy('b'), 'a', true);
  },
};

const MANY_SAVES: Record<string, Check> = {
  async "an account neither sees nor changes another's save"(device) {
    await expectApart([device(), device({ account: 'bo' })]);
    await expectPush(device({ account: 'bo' }), copy('c'), 'save0', false);
    await expectHeld(device(), copy('save0'));
  },

  'each name and slot is a save of its own': (device) =>
    expectApart([
      device({ name: 'other' }),
      device({ name: 'island|a', slot: 'b' }),
      device(),
      ...SLOTS.map((slot) => device({ slot })),
    ]),
};

/** What sync relies on in a back end, as cases that any test runner can register. */
export function backendContract(
  createCloud: () => CloudUnderTest | Promise<CloudUnderTest>,
  { manySaves = true }: BackendContractOptions = {},
): BackendCase[] {
  return Object.entries(manySaves ? { ...ONE_SAVE, ...MANY_SAVES } : ONE_SAVE).map(([name, check]) => ({
    name,
    async run() {
      const cloud = await createCloud();
      await check((part) => {
        const address = { account: 'an', name: 'island', slot: 'default', ...part };
        const backend = cloud.connect(address.account);
        return {
          pull: () => backend.pull(address),
          push: (next, expectedTag) => backend.push(next, expectedTag, address),
        };
      }, cloud);
    },
  }));
}
