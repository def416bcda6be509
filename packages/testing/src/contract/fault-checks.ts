import type { KV, WriteFailure } from '@savekit/core';
import type { MockControls } from '../mocks/launch';
import { type Check, expectSame, expectStored, type Subject } from './checks';

/** The part of a mock host's controls that the fault checks use. */
export type Faults = Pick<
  MockControls<unknown>,
  | 'dropWrites'
  | 'cutWrites'
  | 'failWrites'
  | 'failReads'
  | 'dropRemoves'
  | 'failRemoves'
  | 'fill'
  | 'deny'
  | 'heal'
  | 'hide'
  | 'show'
>;

export interface FaultSubject extends Subject {
  faults: Faults;
}

const NEW_VALUE = 'a new value, longer than the old';

/** Under the fault, writes to a full, an empty and a missing key all fail and change nothing. */
function expectRefused(subject: FaultSubject, startFault: () => void, causes: WriteFailure[]): void {
  const { kv, key, faults } = subject;
  for (const old of ['old', '', null]) {
    if (old === null) kv.remove(key('a'));
    else expectStored(kv, key('a'), old);
    startFault();
    expectSame('set', kv.set(key('a'), NEW_VALUE), false);
    expectCause(kv, causes);
    faults.heal();
    expectSame('get after a failed set', kv.get(key('a')), old);
  }
  expectStored(kv, key('a'), NEW_VALUE);
}

function expectCause(kv: KV, causes: WriteFailure[]): void {
  const cause = kv.lastFailure?.();
  if (cause !== undefined && !causes.includes(cause as WriteFailure))
    expectSame('lastFailure', cause, causes[0]);
}

function expectThrows(what: string, call: () => unknown): void {
  try {
    call();
  } catch {
    return;
  }
  throw new Error(`${what} answered, though the host could not say`);
}

/** What holds when the host misbehaves, which only a mock does on demand. */
export const FAULT_CHECKS: Record<string, Check<FaultSubject>> = {
  'a dropped write is reported'(subject) {
    expectRefused(subject, () => subject.faults.dropWrites(), ['dropped']);
  },
  'a write that is cut short is reported and undone'(subject) {
    expectRefused(subject, () => subject.faults.cutWrites({ keep: 5 }), ['garbled']);
  },
  'a write that throws anything is reported'(subject) {
    for (const error of [new Error('no'), { errMsg: 'no' }, 'no', 0, null, undefined, Object.create(null)]) {
      // A host that only logs its failures looks like one that drops writes.
      expectRefused(subject, () => subject.faults.failWrites({ error }), ['rejected', 'dropped']);
    }
  },
  'a full store is reported, whether or not the host says so'(subject) {
    for (const silent of [false, true]) {
      expectRefused(subject, () => subject.faults.fill({ silent }), ['full', 'dropped']);
    }
  },
  'a read that fails is not a missing key'(subject) {
    const { kv, key, faults } = subject;
    expectStored(kv, key('b'), 'kept');
    faults.failReads();
    expectThrows('get', () => kv.get(key('b')));
    faults.heal();
    expectRefused(subject, () => faults.failReads(), ['unavailable']);
  },
  'denied storage is not empty storage'(subject) {
    const { kv, key, faults } = subject;
    expectStored(kv, key('b'), 'kept');
    faults.deny();
    expectThrows('get', () => kv.get(key('b')));
    expectThrows('keys', () => kv.keys());
    expectSame('remove', kv.remove(key('b')), false);
    faults.heal();
    expectRefused(subject, () => faults.deny(), ['unavailable']);
  },
  'a removal that fails is reported'({ kv, key, faults }) {
    expectStored(kv, key('a'), 'kept');
    for (const start of ['dropRemoves', 'failRemoves'] as const) {
      faults[start]();
      expectSame('remove', kv.remove(key('a')), false);
      faults.heal();
    }
  },
  'hide and show reach their listeners until cancelled'({ host, faults }) {
    const heard: string[] = [];
    const cancels = [host.onHide?.(() => heard.push('hide')), host.onShow?.(() => heard.push('show'))];
    for (let round = 0; round < 2; round++) {
      faults.hide();
      faults.show();
      for (const cancel of cancels) cancel?.();
    }
    // An engine and the host beneath it may both report one event.
    const events = heard.filter((event, index) => event !== heard[index - 1]);
    expectSame('the events heard', events.join(), 'hide,show');
  },
};
