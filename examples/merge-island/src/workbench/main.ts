import oldSave from '../../samples/v1_typical.json';
import { alterOneCharacter } from '../demo/damage';
import { OLD_SAVE_KEY } from '../save';
import { formatClock, languageOf } from '../words';
import { mountDevice } from './device';
import { inspectSave, SLOT_PREFIX } from './key-rows';
import { keyTable } from './key-table';
import type { Log } from './narrate';
import { browserRig, douyinRig, type Faults, wechatRig } from './rigs';
import { recall, remember } from './tab-memory';

const KEY_TABLE_EVERY_MS = 250;
const LOG_LINES = 50;
const NO_FAULTS: Faults = { full: false, dropping: false };

const byId = <Element extends HTMLElement>(id: string) => document.getElementById(id) as Element;

const log: Log = (text, kind) => {
  const list = byId('log');
  const line = Object.assign(document.createElement('li'), { className: kind ?? '' });
  line.append(Object.assign(document.createElement('time'), { textContent: formatClock(Date.now()) }), text);
  list.prepend(line);
  list.children[LOG_LINES]?.remove();
};

const rigs = { browser: browserRig(), wechat: wechatRig('first:wx'), douyin: douyinRig('first:tt') };
type HostName = keyof typeof rigs;

// The page restores its own controls. A browser that did so on Back would show one host while another is harmed.
const firstHost = recall<HostName>('host', 'browser');
(byId('hosts').querySelector(`[value=${firstHost}]`) as HTMLInputElement).checked = true;

const device = mountDevice(byId('first'), { log });
const showKeys = keyTable(byId('keys'), byId('used'));
let rig = rigs[firstHost];
let faults = NO_FAULTS;

const launch = (meanwhile?: () => void) => device.launch(rig, meanwhile);

function setFaults(next: Faults): void {
  faults = next;
  byId('fill').ariaPressed = String(faults.full);
  byId('drop').ariaPressed = String(faults.dropping);
  rig.setFaults(faults);
}

/** Newest first, which is the worst case: it may be the only copy of the last move. */
function damage(copies: number): void {
  launch(() => {
    const heads = inspectSave(rig.storage).states.filter(({ cause }) => cause === 'head');
    for (const { id, rev } of heads.slice(0, copies)) {
      const key = SLOT_PREFIX + id;
      rig.storage.set(key, alterOneCharacter(rig.storage.get(key) ?? ''));
      const isOnlyCopy = heads.every((other) => other.id === id || other.rev < rev);
      log(
        `Changed one character in the key ${id}.${isOnlyCopy ? ' No other copy had its last move.' : ''}`,
        'harm',
      );
    }
    if (heads.length === 0) log('There is no good copy to damage.', 'harm');
  });
}

const HARMS: Record<string, () => void> = {
  fill() {
    setFaults({ ...faults, full: !faults.full });
    log(
      faults.full
        ? 'Another program now takes all free room. Play on: restore points give way first, then spare copies.'
        : 'The room is back.',
      'harm',
    );
  },
  drop() {
    setFaults({ ...faults, dropping: !faults.dropping });
    log(
      faults.dropping ? 'The host now drops writes and says nothing. Play on.' : 'Writes work again.',
      'harm',
    );
  },
  damage: () => damage(1),
  ruin: () => damage(Infinity),
  old() {
    launch(() => {
      setFaults(NO_FAULTS);
      for (const key of rig.storage.keys()) if (key.startsWith(SLOT_PREFIX)) rig.storage.remove(key);
      rig.storage.set(OLD_SAVE_KEY, JSON.stringify(oldSave));
      log('This device now holds only a save from version 1 of the game.', 'harm');
    });
  },
  kill: () => launch(() => log('Killed with no warning.', 'harm')),
};

for (const [id, harm] of Object.entries(HARMS)) byId(id).addEventListener('click', harm);

byId('hosts').addEventListener('change', ({ target }) => {
  setFaults(NO_FAULTS);
  const host = (target as HTMLInputElement).value as HostName;
  remember('host', host);
  rig = rigs[host];
  log(`Switched to ${rig.label}.`);
  launch();
});

// The second device speaks the other language, so that both are on show.
const language = languageOf(navigator.language) === 'zh' ? 'en' : 'zh';
mountDevice(byId('second'), { language }).launch(douyinRig('second:tt'));
launch();
setFaults(faults);
setInterval(() => {
  if (showKeys(rig.storage) && faults.full) rig.setFaults(faults);
}, KEY_TABLE_EVERY_MS);
// The next page on this port should not find its storage full.
addEventListener('pagehide', () => setFaults(NO_FAULTS));
