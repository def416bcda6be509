import { browserHost } from '@savekit/browser';
import { defineSave, exportCode, importCode, type OldData, previewPoint } from '@savekit/core';
import { type Launch, launchOf, play, succeeded, wechat } from '../players/launch';

/** A game whose defaults are `{ gold: 0 }` and a fresh copy of `fields`. */
export const gameOf = (fields: object = {}, definition: object = {}) =>
  defineSave<OldData>({
    name: 'game',
    version: 1,
    defaults: () => structuredClone({ gold: 0, ...fields }),
    ...definition,
  });

export const rows = (count: number, salt = 0) =>
  Array.from({ length: count }, (_, id) => ({ id, name: `row ${salt}.${id}`, hp: (id + salt) % 7 }));

export function store(save, changes: object = {}) {
  Object.assign(save.data, changes);
  return succeeded(save.flush());
}

export const anotherTab = (launch: Launch): Launch => launchOf(launch.mock.openTab(), browserHost);

/** What the next launch would open, found on a copy so that this launch goes on undisturbed. */
export const onCopy = (launch: Launch, definition, options?) =>
  play(wechat({ entries: launch.stored() }), definition, options);

export const reasonsOf = (problems) => problems.map(({ reason }) => reason);

/** The data of every restore point that can be read, newest first. */
export const pointData = (holder, cause?: string) =>
  holder
    .restorePoints()
    .filter((point) => !cause || point.cause === cause)
    .map(({ id }) => previewPoint(holder, id))
    .filter(({ ok }) => ok)
    .map(({ data }) => data);

/** The same save on a new phone, which may run another build. */
export function carried(save, definition = save.addon.definition) {
  const other = play(wechat(), definition).save;
  succeeded(importCode(other, exportCode(save)));
  return other;
}

function changedElsewhere(save, change) {
  const other = carried(save);
  change(other.data);
  return other;
}

/** Each way for a changed state to arrive in an open save. `launch` is a browser's. */
export const ARRIVALS = Object.entries({
  'an import': (save, change) => importCode(save, exportCode(changedElsewhere(save, change))),
  'a download': (save, change) =>
    save.addon.commit({
      replace: { snapshot: changedElsewhere(save, change).addon.snapshot(), cause: 'cloud' },
    }),
  'a restore'(save, change) {
    save.addon.keep('conflict', changedElsewhere(save, change).addon.snapshot());
    return save.restore(save.restorePoints().find(({ cause }) => cause === 'conflict').id);
  },
  'a reload'(save, change, launch: Launch) {
    store(save);
    const other = play(anotherTab(launch), save.addon.definition).save;
    change(other.data);
    succeeded(other.close());
    return save.reload();
  },
});

/** Each way for a save to be read anew, by the same build or another. Gives the save that read it. */
export const JOURNEYS = Object.entries({
  'a relaunch'(save, launch: Launch, definition = save.addon.definition) {
    store(save);
    return onCopy(launch, definition).save;
  },
  'a code': (save, _launch: Launch, definition = save.addon.definition) => carried(save, definition),
  'a code made after a relaunch'(save, launch: Launch, definition = save.addon.definition) {
    store(save);
    return carried(onCopy(launch, save.addon.definition).save, definition);
  },
  'a download'(save, _launch: Launch, definition = save.addon.definition) {
    const other = play(wechat(), definition).save;
    succeeded(other.addon.commit({ replace: { snapshot: save.addon.snapshot(), cause: 'cloud' } }));
    return other;
  },
  'a restore point'(save, launch: Launch, definition = save.addon.definition) {
    store(save);
    const copy = wechat({ entries: launch.stored() });
    const before = play(copy, save.addon.definition).save;
    succeeded(before.reset());
    // A reset game would lack what the next build's migration reads.
    succeeded(importCode(before, exportCode(save)));
    const next = play(copy.relaunch(), definition).save;
    succeeded(next.restore(next.restorePoints().find(({ cause }) => cause === 'reset').id));
    return next;
  },
});
