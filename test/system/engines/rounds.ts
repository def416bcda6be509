import { browserHost } from '@savekit/browser';
import { memoryBackend, syncSave } from '@savekit/cloud';
import { cocosHost } from '@savekit/cocos';
import {
  defineSave,
  exportCode,
  type Host,
  importCode,
  listSlots,
  memoryHost,
  openSave,
  type Save,
  withQuota,
} from '@savekit/core';
import { douyinHost } from '@savekit/douyin';
import { alipayHost, vivoHost } from '@savekit/hosts';
import {
  faultContract,
  hostContract,
  type MockControls,
  mockCocos,
  mockMy,
  mockTt,
  mockVivo,
  mockWindow,
  mockWx,
} from '@savekit/testing';
import { wechatHost } from '@savekit/wechat';

const island = defineSave({
  name: 'island',
  version: 2,
  defaults: () => ({
    gold: 0,
    name: '',
    best: 0,
    when: new Date(0),
    bag: new Map<string, number>(),
    seen: new Set<number>(),
    board: new Uint8Array(3),
    log: [] as string[],
  }),
  migrations: { 2: ({ coins, ...rest }) => ({ ...rest, gold: coins }) },
  adopt(old) {
    const text = old.get('old-save');
    return text === null ? null : { version: 1, data: JSON.parse(text) };
  },
});

type Island = ReturnType<typeof island.defaults>;

interface Launch {
  host: Host;
  mock: MockControls<unknown>;
  relaunch(): Launch;
}

function launch<Api extends { mock: MockControls<Api> }>(api: Api, adapter: (api: Api) => Host): Launch {
  return { host: adapter(api), mock: api.mock, relaunch: () => launch(api.mock.relaunch(), adapter) };
}

const HOSTS: Record<string, () => Launch> = {
  wechat: () => launch(mockWx(), wechatHost),
  douyin: () => launch(mockTt(), douyinHost),
  browser: () => launch(mockWindow(), browserHost),
  cocos: () => launch(mockCocos('wx'), cocosHost),
  cocosNative: () => launch(mockCocos('native', { limits: { totalBytes: 4_000_000 } }), cocosHost),
  alipay: () => launch(mockMy(), alipayHost),
  vivoWithNoKeyList: () => launch(mockVivo({ keyList: false }), vivoHost),
};

function open(host: Host): { save: Save<Island>; origin: string } {
  const opened = openSave(host, island, { autosaveMs: 0 });
  if (!opened.ok) throw new Error(`${opened.reason}: ${opened.message}`);
  return opened;
}

function describeSave({ data }: Save<Island>): unknown[] {
  return [
    data.gold,
    data.name,
    String(data.best),
    data.when.getTime(),
    Array.from(data.bag),
    Array.from(data.seen),
    Array.from(data.board),
    data.log.length,
    data.log[data.log.length - 1],
  ];
}

function runContract(start: () => Launch): { ran: number; failures: string[] } {
  const cases = hostContract(() => start().host).concat(
    faultContract(() => {
      const { host, mock } = start();
      return { host, faults: mock };
    }),
  );
  const failures: string[] = [];
  for (const { name, run } of cases) {
    try {
      run();
    } catch (error) {
      failures.push(`${name}: ${error}`);
    }
  }
  return { ran: cases.length, failures };
}

/** Takeover, play, hide, relaunch, export, import and restore, with every kind of container changing. */
function playRound(first: Launch): object {
  first.host.kv.set('old-save', '{"coins":8600}');
  const { save, origin } = open(first.host);
  Object.assign(save.data, { name: '岛主🏠%20', best: Infinity });
  for (let line = 0; line < 2000; line++) save.data.log.push(`第${line}行`);
  const flushed = save.flush().ok;
  save.data.when.setTime(5);
  save.data.bag.set('剑', 2);
  save.data.seen.add(7);
  save.data.board[1] = 9;
  first.mock.hide();
  // A mock's kill stops no pending work, and that work then finds the storage gone.
  save.on('problem', () => {});

  const second = first.relaunch();
  const reopened = open(second.host);
  const friend = open(memoryHost()).save;
  const imported = importCode(friend, exportCode(reopened.save)).ok;
  const reloaded = describeSave(reopened.save);
  reopened.save.reset();
  const undo = reopened.save.restorePoints().filter((point) => point.cause === 'reset');
  const restored = undo.map((point) => reopened.save.restore(point.id).ok);
  return {
    origins: [origin, reopened.origin],
    worked: [flushed, imported].concat(restored),
    slots: listSlots(second.host, island),
    reloaded,
    imported: describeSave(friend),
    restored: describeSave(reopened.save),
  };
}

function evictionRound({ host, mock }: Launch): object {
  const { kv } = withQuota(host, { priorityOf: (key) => (key.startsWith('cache') ? 1 : undefined) });
  for (const key of ['cache1', 'cache2']) kv.set(key, '岛'.repeat(100));
  mock.fill({ silent: true });
  return { stored: kv.set('gold', '9'.repeat(50)), evicted: kv.evicted() };
}

async function cloudRound(start: () => Launch): Promise<object> {
  const cloud = memoryBackend();
  const device = () => {
    const { save } = open(start().host);
    const merge = { gold: 'sum', bag: 'sum', seen: 'union' } as const;
    return { save, sync: syncSave(save, { backend: cloud.connect(), account: 'a', merge, everyMs: 0 }) };
  };
  const phone = device();
  const tablet = device();
  const outcomes: string[] = [];
  async function play({ save, sync }: typeof phone, gold: number): Promise<void> {
    if (gold) {
      save.data.gold += gold;
      save.data.bag.set('剑', (save.data.bag.get('剑') ?? 0) + 1);
      save.data.seen.add(gold);
    }
    const result = await sync.now();
    outcomes.push(result.ok ? result.outcome : `${result.reason}: ${result.message}`);
  }
  await play(phone, 100);
  await play(tablet, 0);
  await play(phone, 20);
  await play(tablet, 3);
  await play(phone, 0);
  phone.sync.close();
  tablet.sync.close();
  const { gold, bag, seen } = phone.save.data;
  return { outcomes, gold, bag: Array.from(bag), seen: Array.from(seen).sort((a, b) => a - b) };
}

export async function runRounds(): Promise<string> {
  const report: Record<string, object> = {};
  for (const [name, start] of Object.entries(HOSTS)) {
    report[name] = {
      contract: runContract(start),
      save: playRound(start()),
      eviction: evictionRound(start()),
      cloud: await cloudRound(start),
    };
  }
  return JSON.stringify(report);
}
