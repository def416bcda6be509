import type { Snapshot } from '@savekit/core';
import { type Deed, expectedProgress, hasDoubledGift, hasOwnVipTime, progressOf } from './cloud-game';

export type ViolationKind =
  'lost' | 'miscounted' | 'split' | 'leaked' | 'older_schema' | 'needless_question' | 'ungranted' | 'apart';

export interface Violation {
  kind: ViolationKind;
  message: string;
}

export const deedsIn = (data: object): number[] => [...(data as { deeds: number[] }).deeds];

/** Knows every deed, and which of them a player has knowingly given up. It sees nothing of the protocol. */
export function createOracle(log: string[]) {
  const deeds: Deed[] = [];
  const accountsOf: Set<string>[] = [];
  const givenUp = new Set<number>();
  const violations: Violation[] = [];
  const report = (kind: ViolationKind, message: string): void => {
    violations.push({ kind, message });
    log.push(`  VIOLATION ${kind}: ${message}`);
  };

  return {
    violations,
    report,
    givenUp,
    deedCount: (): number => deeds.length,

    newDeed(effects: Omit<Deed, 'id'>, account: string): Deed {
      const deed = { ...effects, id: deeds.length };
      deeds.push(deed);
      accountsOf.push(new Set([account]));
      return deed;
    },

    /** The player replaced a save that held `loser` with one that held `winner`. */
    giveUp(loser: number[], winner: number[]): void {
      for (const id of loser) if (!winner.includes(id)) givenUp.add(id);
    },

    /** The player brought these deeds into an account on purpose. */
    allow(ids: number[], account: string): void {
      for (const id of ids) accountsOf[id]?.add(account);
    },

    checkCounts(where: string, snapshot: Snapshot): void {
      const done = deedsIn(snapshot.data).map((id) => deeds[id] as Deed);
      const expected = expectedProgress(done);
      const actual = progressOf(snapshot);
      const part = Object.keys(expected).find((name) => actual[name] !== expected[name]);
      if (part) report('miscounted', `${part}: ${where} holds [${actual[part]}], not [${expected[part]}]`);
      if (!hasOwnVipTime(snapshot, done))
        report('miscounted', `vip: ${where} holds ${snapshot.data.vipUntil}`);
      if (hasDoubledGift(snapshot)) report('miscounted', `gifts: ${where} holds ${snapshot.data.gifts}`);
    },

    checkKept(where: string, before: number[], after: number[]): void {
      const lost = before.filter((id) => !after.includes(id) && !givenUp.has(id));
      if (lost.length > 0) report('lost', `${where} dropped deeds ${lost}, which nobody gave up`);
    },

    checkOwner(account: string, ids: number[]): void {
      const foreign = ids.filter((id) => !accountsOf[id]?.has(account));
      if (foreign.length > 0)
        report('leaked', `${account}'s cloud received another account's deeds ${foreign}`);
    },
  };
}

export type Oracle = ReturnType<typeof createOracle>;
