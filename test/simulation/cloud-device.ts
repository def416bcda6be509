import { browserHost } from '@savekit/browser';
import type { Conflict, Side, Sync, SyncOptions, SyncResult } from '@savekit/cloud';
import {
  type OldData,
  type OpenResult,
  openSave,
  previewPoint,
  type Save,
  type Snapshot,
} from '@savekit/core';
import { douyinHost } from '@savekit/douyin';
import { type MockMinigame, type MockWindow, mockTt, mockWindow, mockWx } from '@savekit/testing';
import { wechatHost } from '@savekit/wechat';
import { type Build, type Deed, holdsOwnGear, LATEST, perform } from './cloud-game';
import type { Network } from './cloud-network';
import { deedsIn, type Oracle } from './cloud-oracle';

/** The sync under test. */
export interface Protocol {
  start(
    save: Save<OldData>,
    options: SyncOptions<OldData>,
  ): Pick<Sync<OldData>, 'now' | 'choose' | 'status' | 'on'>;
  readCopy(text: string): Snapshot;
  /** Pays out an order or a reward that any device may be told of. */
  deliver(save: Save<OldData>, id: string, change: (data: OldData) => void): { ok: boolean };
}

export interface World {
  protocol: Protocol;
  oracle: Oracle;
  network: Network;
  /** The accounts whose saves an operator has rolled back. */
  rolledBack: Set<string>;
  /** The `once` ids that a build with no `onGrant` has reported as dropped. */
  unappliedGrants: Set<string>;
  count(event: string): void;
  /** `isRepeat`: the player has left this device's last question unanswered. */
  onQuestion(conflict: Conflict, device: { isRepeat: boolean; mayLackBase: boolean }): void;
}

type Api = MockMinigame | MockWindow;

const HOSTS = [
  { mock: mockWx, host: (api: Api) => wechatHost(api as MockMinigame) },
  { mock: mockTt, host: (api: Api) => douyinHost(api as MockMinigame) },
  { mock: mockWindow, host: (api: Api) => browserHost(api as MockWindow) },
] as const;

/** One launch of the game. */
interface Game {
  save: Save<OldData>;
  sync: ReturnType<Protocol['start']>;
  question?: { conflict: Conflict; answer(side: Side | undefined): void };
  /** The player's `choose`, while it runs. */
  choice?: { side: Side; movesAccount: boolean };
}

/** A phone, its player, and the checks on whatever happens to its save. */
export function createDevice(world: World, index: number, firstBuild: Build, account: string) {
  const { oracle } = world;
  const name = `device ${index}`;
  const platform = HOSTS[index % HOSTS.length] ?? HOSTS[0];
  /** The deeds in the game's data, and those of them that a flush has confirmed. */
  let held: number[] = [];
  let confirmed: number[] = [];
  let hasChosenCloud = false;
  let isAsked = false;
  /** A storage fault may keep a new install from recording the new game that it began with. */
  let hasMetFault = false;
  let hasSynced = false;
  /** The account under which a kill interrupted an import. */
  let importingFor: string | undefined;

  const device = {
    name,
    api: platform.mock() as Api,
    build: firstBuild,
    login: account,
    game: null as Game | null,
    running: (): Game | null => (device.api.mock.dead ? null : device.game),

    /** Kills the game if it runs, and starts it. `rescue` is what the player does about a save that will not open. */
    launch(rescue: 'restore' | 'start over' = 'start over'): void {
      const api = device.api.mock.relaunch();
      device.api = api;
      device.game = null;
      let opened: OpenResult<OldData> = openSave(platform.host(api), device.build.definition, {
        autosaveMs: 0,
      });
      if (!opened.ok && opened.reason === 'future_version') {
        device.build = LATEST;
        return void device.launch(rescue);
      }
      if (!opened.ok && opened.reason === 'damaged') {
        world.count('failed opens');
        const [point] = rescue === 'restore' ? opened.restorePoints() : [];
        opened = point ? opened.restore(point.id) : opened.startOver();
      }
      if (!opened.ok) return;
      const { save } = opened;
      const before = confirmed;
      held = deedsIn(save.data);
      if (hasChosenCloud) oracle.giveUp(before, held);
      if (importingFor) oracle.allow(held, importingFor);
      hasChosenCloud = false;
      importingFor = undefined;
      checkReplaced(`${name}'s launch`, save, before);
      confirmed = [...held];
      device.game = startGame(save, api);
    },

    /** For harm done to the storage: what it loses is not the sync's doing. */
    harm(change: (entries: Map<string, unknown>) => void): void {
      device.api.mock.kill();
      change(device.api.mock.entries);
      confirmed = [];
      hasSynced = false;
    },

    /** The storage, for giving it a fault. */
    faulty(): Api['mock'] {
      hasMetFault = true;
      return device.api.mock;
    },

    edit(change: (data: OldData) => void, { flushes }: { flushes: boolean }): void {
      const save = device.running()?.save;
      if (!save) return;
      change(save.data);
      held = deedsIn(save.data);
      if (flushes && save.flush().ok) confirmed = [...held];
    },

    deliver(id: string, deed: Deed): void {
      const save = device.running()?.save;
      if (!save) return;
      const result = world.protocol.deliver(save, id, (data) => perform(data, deed));
      held = deedsIn(save.data);
      if (result.ok) confirmed = [...held];
    },

    /** A reset, import or restore. A kill may hide whether it took effect, so it counts as meant either way. */
    replace(change: (save: Save<OldData>) => void, { isImport = false } = {}): void {
      const save = device.running()?.save;
      if (!save) return;
      oracle.giveUp(held, []);
      change(save);
      if (isImport && !device.running()) importingFor = device.login;
    },

    async sync(): Promise<SyncResult | undefined> {
      const result = await device.running()?.sync.now();
      hasSynced ||= !!result?.ok && held.length > 0;
      if (result) world.count(result.ok ? result.outcome : result.reason);
      return result;
    },

    answer(side: Side | undefined): void {
      const game = device.running();
      if (!game?.question) return;
      const { conflict, answer } = game.question;
      delete game.question;
      noteAnswer(side, conflict);
      answer(side);
    },

    /** Answers from the status, as a game with no handler does. */
    async choose(side: Side): Promise<void> {
      const game = device.running();
      if (!game || game.choice || game.question) return;
      const { conflict, reason } = game.sync.status;
      const movesAccount = reason === 'other_account';
      if (!conflict && !movesAccount) return;
      if (movesAccount && side === 'local') oracle.allow(held, device.login);
      game.choice = { side, movesAccount };
      noteAnswer(side, conflict);
      world.count(movesAccount ? 'account moves' : 'choices');
      await game.sync.choose(side);
      delete game.choice;
    },

    /** Whose save this is on record. */
    owner: (): string | undefined => device.running()?.save.addon.owner(),
  };

  /** An operator's rollback asks nobody, but what it takes away must be in a restore point. */
  function excuseRollback(save: Save<OldData>, before: number[], after: number[]): void {
    if (world.rolledBack.size === 0 || before.every((id) => after.includes(id))) return;
    for (const { id } of save.restorePoints()) {
      const point = previewPoint(save, id);
      if (point.ok)
        oracle.giveUp(
          before.filter((deed) => deedsIn(point.data).includes(deed)),
          after,
        );
    }
    // A kill during the reading hides the points.
    if (device.api.mock.dead) oracle.giveUp(before, after);
  }

  function checkReplaced(where: string, save: Save<OldData>, before: number[]): void {
    excuseRollback(save, before, deedsIn(save.data));
    oracle.checkKept(where, before, deedsIn(save.data));
    oracle.checkCounts(where, save.addon.snapshot());
    if (!holdsOwnGear(save.data))
      oracle.report('split', `After ${where}, the gear in the hand is not in the list`);
  }

  function noteAnswer(side: Side | undefined, conflict: Conflict | undefined): void {
    if (side === 'local' && conflict) oracle.giveUp(deedsIn(conflict.cloud), held);
    // A choice that waits behind a running sync still stands if that sync's question gets no answer.
    hasChosenCloud = (side ?? device.game?.choice?.side) === 'cloud';
    if (side) isAsked = false;
  }

  function startGame(save: Save<OldData>, api: Api): Game {
    const isAlive = (): boolean => !api.mock.dead;
    let pulled: number[] = [];
    save.on('problem', () => {});
    save.on('replaced', ({ cause }) => {
      if (!isAlive()) return;
      const after = deedsIn(save.data);
      if (cause === 'cloud' && hasChosenCloud) oracle.giveUp(held, after);
      const hasOwnDeeds = after.some((id) => !pulled.includes(id));
      if (cause === 'cloud' && hasOwnDeeds && after.some((id) => !held.includes(id))) world.count('merges');
      // Only an import is the player's own doing. A restore point may be someone else's save.
      if (cause === 'import') oracle.allow(after, device.login);
      checkReplaced(`${name}'s ${cause}`, save, cause === 'cloud' ? held : []);
      if (cause === 'cloud') hasChosenCloud = false;
      hasSynced ||= cause === 'cloud';
      held = after;
      confirmed = [...after];
    });
    const backend = world.network.connect({
      name,
      login: () => device.login,
      isAlive,
      isBasic: index % 4 === 1,
      onPulled({ data }) {
        pulled = deedsIn(data);
        if (game.choice?.movesAccount && game.choice.side === 'local') oracle.giveUp(deedsIn(data), held);
      },
    });
    const { onGrant } = device.build;
    const sync = world.protocol.start(save, {
      backend,
      account: () => device.login,
      merge: device.build.merge,
      onGrant:
        onGrant &&
        ((data, deed) => {
          onGrant(data, deed);
          if (isAlive()) held = deedsIn(data);
        }),
      everyMs: 0,
      timeoutMs: 0,
      onConflict: (conflict) =>
        new Promise((answer) => {
          if (isAlive())
            world.onQuestion(conflict, { isRepeat: isAsked, mayLackBase: hasMetFault && !hasSynced });
          isAsked = true;
          game.question = { conflict, answer };
        }),
    });
    sync.on('dropped', (id) => {
      world.count('dropped');
      if (!onGrant) world.unappliedGrants.add(id);
    });
    const game: Game = { save, sync };
    return game;
  }

  return device;
}

export type Device = ReturnType<typeof createDevice>;
