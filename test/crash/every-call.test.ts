import { defineSave, deleteSlot, openSave } from '@savekit/core';
import { describe, expect, it } from 'vitest';
import { DISTINCT_HOSTS } from '../contract/mock-hosts';

const limits = { entryBytes: 6000, totalBytes: 1_000_000 };
const v1 = defineSave({ name: 'crash', version: 1, defaults: () => ({ gold: 0, text: '' }) });
const v2 = defineSave({ ...v1, version: 2, migrations: { 2: (old) => ({ ...old, gold: old.gold * 10 }) } });
const long = (char) => char.repeat(5000);
const stored = { gold: 2, text: long('岛') };
const fresh = v1.defaults();

const flushing = (data) => (open) => {
  const { save } = open();
  if (!save) return false;
  save.data = structuredClone(data);
  return save.flush().ok;
};

// Each scene: what the slot holds first, what is done, and the states that may come back.
const scenes = {
  'the first small save': { first: [], act: flushing({ gold: 1, text: '' }), after: { gold: 1, text: '' } },
  'the first large save': { first: [], act: flushing(stored), after: stored },
  'an edit': { act: flushing({ ...stored, gold: 3 }), after: { ...stored, gold: 3 } },
  'a new base': { act: flushing({ gold: 3, text: long('礁') }), after: { gold: 3, text: long('礁') } },
  'a new base with no room for four copies': {
    leave: 300,
    act: flushing({ gold: 3, text: long('礁') }),
    after: { gold: 3, text: long('礁') },
  },
  'shrinking into the heads': { act: flushing({ gold: 3, text: '' }), after: { gold: 3, text: '' } },
  'a reset': { act: (open) => open().save?.reset().ok, after: fresh },
  'a restore': {
    act(open) {
      const { save } = open();
      const [point] = save?.restorePoints() ?? [];
      return point && save.restore(point.id).ok;
    },
    after: { ...stored, gold: 1 },
  },
  'deleting the slot': { act: (_, host) => deleteSlot(host, v1, 'default').ok, after: fresh },
  'a migration': {
    definition: v2,
    act: (open) => open().save?.flush().ok,
    before: { ...stored, gold: 20 },
    after: { ...stored, gold: 20 },
  },
};

describe.each(DISTINCT_HOSTS)('killed at every call on %s', (hostName, createMock, createHost) => {
  const hostOf = (api) => ({ ...createHost(api), limits });
  function open(api, definition) {
    const opened = openSave(hostOf(api), definition, { autosaveMs: 0 });
    opened.save?.on('problem', () => {});
    return opened;
  }

  it.each(Object.entries(scenes))('%s', (_, scene) => {
    const { first = [{ ...stored, gold: 1 }, stored], definition = v1, act, after, leave } = scene;
    const before = scene.before ?? first.at(-1) ?? fresh;
    let kills = 0;
    for (let finished = false; !finished; ) {
      let api = createMock({ limits });
      for (const data of first) flushing(data)(() => open(api, v1));
      api = api.mock.relaunch();
      if (leave) api.mock.fill({ leave });
      api.mock.killAt(++kills);
      const confirmed = act(() => open(api, definition), hostOf(api));
      finished = !api.mock.dead;
      if (finished) expect(confirmed).toBe(true);

      api = api.mock.relaunch();
      api.mock.heal();
      const { save } = open(api, definition);
      expect(confirmed ? [after] : [before, after], `call ${kills}`).toContainEqual(save?.data);
      save.data.gold = 99;
      expect(save.flush().ok).toBe(true);

      // By now the save is whole again: any one key can go. That is the same on every host, and slow to try.
      if (hostName !== 'wechat' && hostName !== 'browser') continue;
      for (const key of api.mock.entries.keys()) {
        const entries = Object.fromEntries([...api.mock.entries].filter(([other]) => other !== key));
        const reopened = open(createMock({ limits, entries }), definition);
        expect(reopened.save?.data.text, `call ${kills}, ${key}`).toBe(save.data.text);
      }
    }
    expect(kills).toBeGreaterThan(5);
  });
});
