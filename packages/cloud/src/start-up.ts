import type { Cancel } from '@savekit/core';
import { type Device, isReplaced, ledgerOf, matchesBase } from './device/device';
import { quietly } from './failure';
import { hasMetCloud } from './protocol/ledger';
import { START_UP } from './protocol/ledger-format';
import { storeRecords } from './round/state';
import { later } from './timers';

const START_UP_MS = 10_000;
/** A timer that is later than this was held up, and what is unsaved by then may be play. */
const TIMER_SLACK_MS = 1000;

/** By save, since a game may close its sync and start another. */
const endedEarly = new WeakSet<object>();

/** Tells what a new install does by itself as it starts, such as counting the launch, from play. */
export interface StartUp {
  /** Call after each change that the game stores. */
  noteChange(): void;
  /** Start-up also lasts until the returned function is called, if it has not ended already. */
  prolong(): Cancel;
  /** What changes from now on is play. */
  endEarly(): void;
  /** Stores what is known, so that the cloud's save is taken in a later launch too. */
  record(): void;
  close(): void;
}

/** Undefined when this launch is no new install's, or its start-up is over. */
export function watchStartUp(device: Device): StartUp | undefined {
  const { addon } = device.save;
  const openedAt = addon.opened().at;
  const isWithin = (limitMs: number): boolean => Math.abs(Date.now() - openedAt) <= limitMs;
  if (addon.counts().origin !== 'new' || addon.lineage().rev > 0 || !isWithin(START_UP_MS)) return undefined;
  if (endedEarly.has(addon)) return undefined;
  let holds = 0;
  let recordedCount = -1;
  const isUnderWay = (): boolean => !endedEarly.has(addon) && (holds > 0 || isWithin(START_UP_MS));

  function isNewInstall(): boolean {
    const ledger = ledgerOf(device);
    return !hasMetCloud(ledger) && ledger.own.count === 0 && !isReplaced(device, ledger);
  }

  function mark(): void {
    if (addon.flush().ok && isNewInstall()) device.store.noteMatch(START_UP);
  }

  function record(): void {
    const isMarked = device.store.match() === START_UP && !matchesBase(device, ledgerOf(device));
    if (!isMarked || recordedCount === addon.changeCount() || addon.isDormant()) return;
    storeRecords(device);
    recordedCount = addon.changeCount();
  }

  function end(): void {
    if (endedEarly.has(addon)) return;
    quietly(mark);
    quietly(record);
  }

  quietly(mark);
  const onTimer = (): void => {
    if (isWithin(START_UP_MS + TIMER_SLACK_MS)) end();
  };
  const close = later(Math.max(0, openedAt + START_UP_MS - Date.now()), onTimer, true);

  return {
    noteChange: () => {
      if (isUnderWay() && quietly(isNewInstall)) device.store.noteMatch(START_UP);
    },
    prolong() {
      if (!isUnderWay()) return () => {};
      holds++;
      return () => {
        end();
        holds--;
      };
    },
    endEarly() {
      if (isUnderWay()) end();
      endedEarly.add(addon);
    },
    record: () => quietly(record),
    close,
  };
}
