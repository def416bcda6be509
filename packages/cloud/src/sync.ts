import type { Save } from '@savekit/core';
import type { Grant } from './backends/exchange';
import { ledgerOf, noteBeginning, openDevice } from './device/device';
import { isStuck, quietly, warnDropped, warnStuck } from './failure';
import { trackHealth } from './health';
import { checkRules, compileRules } from './merge/index';
import { checkOptions, checkTime } from './options';
import { recordOwner } from './round/owner';
import { type Report, runRound } from './round/round';
import { type Request, storeRecords, weightier } from './round/state';
import { currentAccount, type Session } from './session';
import { watchStartUp } from './start-up';
import { type Activity, isSameStatus, listeners, statusOf } from './status';
import { startTimer } from './sync-timer';
import { later } from './timers';
import type {
  ReadyResult,
  Sync,
  SyncOptions,
  SyncOutcome,
  SyncReason,
  SyncResult,
  SyncStatus,
} from './types';

/** Longer than the hosts' own time-out of 60 s, so that it ends only calls that would never end. */
const DEFAULT_TIMEOUT_MS = 90_000;
const DEFAULT_READY_MS = 5_000;
const URGENCY: Request['trigger'][] = ['hide', 'timer', 'game'];

/** Keeps a save in step with the cloud, in the background. Call it straight after opening the save. */
export function syncSave<Data extends object>(
  save: Save<Data>,
  options: SyncOptions<NotInferred<Data>>,
): Sync<Data> {
  return startSync(save as unknown as Save, options as unknown as SyncOptions) as Sync<Data>;
}

function startSync(save: Save, options: SyncOptions): Sync {
  checkOptions(options);
  const { addon } = save;
  const { backend, everyMs, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  const rules = compileRules(options.merge);
  checkRules(rules, addon.definition);
  const device = openDevice(save, rules);
  const statusListeners = listeners<SyncStatus>('status');
  const grantListeners = listeners<Grant>('grant');
  const dropListeners = listeners<string>('dropped');
  const session: Session = {
    device,
    options: { ...options, timeoutMs },
    questions: { standing: undefined, open: undefined, declinedTag: undefined },
    health: trackHealth(save, device.newId(), options.gameVersion),
    links: new Set(),
    waitingGrants: new Set(),
    onQuestion: show,
    onGranted: grantListeners.tell,
    onDropped,
    isTrusted: false,
    firstAccount: null,
    writesInFlight: 0,
    isClosed: false,
  };
  quietly(() => {
    noteBeginning(device);
    // Now, before play begins, is when the account can be recorded for certain.
    const account = currentAccount(options);
    if (account !== null) recordOwner(session, { account });
  });

  const startUp = everyMs === 0 ? undefined : watchStartUp(device);
  const activity: Activity = { isSyncing: false, latest: undefined, syncedAt: 0 };
  const timer = startTimer(everyMs, () => inBackground('timer'));
  const warned = new Set<SyncReason>();
  let status = statusOf(session, activity);
  let toldStatus = status;
  let flight: Promise<SyncResult> | null = null;
  let firstFlight: Promise<SyncResult> | undefined;
  let queued: Request | null = null;

  function onDropped(id: string): void {
    session.health.count('problem.once_dropped');
    if (dropListeners.isEmpty()) warnDropped(id);
    dropListeners.tell(id);
  }

  function currentStatus(): SyncStatus {
    const next = status.state === 'closed' ? status : statusOf(session, activity);
    if (!isSameStatus(next, status)) status = next;
    return status;
  }

  function show(): void {
    if (currentStatus() === toldStatus) return;
    toldStatus = status;
    statusListeners.tell(status);
  }

  /** A request made during a sync shares its promise, and gets a sync of its own before that settles. */
  function start(request: Request): Promise<SyncResult> {
    if (session.isClosed)
      return Promise.resolve({ ok: false, reason: 'closed', message: 'The sync was closed.' });
    if (!queued || request.answer || URGENCY.indexOf(request.trigger) > URGENCY.indexOf(queued.trigger)) {
      queued = request;
    }
    if (flight) return flight;
    timer.stop();
    let begin: (result: Promise<SyncResult>) => void = () => {};
    const started = new Promise<SyncResult>((resolve) => {
      begin = resolve;
    });
    // Set first, as listeners run before `drain` returns. It starts at once because a hidden game may get no next tick.
    flight = started;
    firstFlight ??= started;
    begin(drain(request));
    return started;
  }

  async function drain(first: Request): Promise<SyncResult> {
    let outcome: SyncOutcome = 'unchanged';
    let isAwaited = false;
    let request: Request | null = first;
    let report: Report;
    do {
      queued = null;
      isAwaited ||= request.trigger === 'game';
      // A standing question stays on show while the timer looks again.
      activity.isSyncing = isAwaited || activity.latest?.reason !== 'conflict';
      show();
      report = await runRound(session, request);
      if (report.result.ok) outcome = weightier(outcome, report.result.outcome);
      request = queued;
    } while (request);
    flight = null;
    const result: SyncResult = report.result.ok ? { ok: true, outcome } : report.result;
    finish({ ...report, result }, isAwaited);
    return result;
  }

  function finish(report: Report, isAwaited: boolean): void {
    const { result } = report;
    activity.isSyncing = false;
    activity.latest = result;
    if (result.ok) activity.syncedAt = save.now();
    else if (result.reason === 'closed') close();
    else {
      const { reason } = result;
      if (reason !== 'conflict') session.health.count(`sync_failed.${reason}`);
      startUp?.record();
      const isHeard =
        isAwaited || !statusListeners.isEmpty() || (reason === 'conflict' && options.onConflict);
      if (isStuck(reason) && !isHeard && !warned.has(reason)) {
        warned.add(reason);
        warnStuck(result);
      }
    }
    if (!session.isClosed) planNext(report);
    show();
  }

  function planNext(report: Report): void {
    const isLoggedIn = (): boolean => !!quietly(() => currentAccount(options));
    timer.afterSync(report, Number.parseInt(device.newId().slice(0, 8), 16) / 2 ** 32);
    if (report.result.reason !== 'unauthorized' || isLoggedIn()) return;
    // With nobody logged in no sync has taken place, so a later `ready` waits for a real one.
    if (activity.syncedAt === 0) firstFlight = undefined;
    // A login usually ends just after the launch, and a new install should have its save before the player plays.
    timer.awaitLogin(isLoggedIn);
  }

  function inBackground(trigger: Request['trigger']): void {
    if (!addon.isDormant()) return void start({ trigger });
    timer.afterSkip();
    if (!flight) show();
  }

  function storeWaitingRecords(): void {
    if (device.store.isBehind() && !addon.isDormant()) quietly(() => storeRecords(device));
  }

  function onHidden(): void {
    startUp?.record();
    // The sync under way may be waiting for a reply or a tick that a hidden game never gets.
    const isStalled = flight && session.writesInFlight === 0 && !session.questions.open;
    if (isStalled && currentStatus().pending && !addon.isDormant())
      void runRound(session, { trigger: 'hide' });
    inBackground('hide');
    // An upload has just stored them, if there was one.
    storeWaitingRecords();
  }

  function onPlay(): void {
    timer.onPlay();
    if (!flight) show();
  }

  function ready({ timeoutMs: limitMs = DEFAULT_READY_MS } = {}): Promise<ReadyResult> {
    checkTime('timeoutMs', limitMs);
    const release = startUp?.prolong();
    return new Promise<ReadyResult>((resolve) => {
      const message = `The first sync has not ended within ${limitMs} ms. It goes on in the background.`;
      const cancel = later(limitMs, () => resolve({ ok: false, reason: 'timeout', message }));
      void (firstFlight ?? start({ trigger: 'timer' })).then(resolve).then(cancel);
    }).then((result) => {
      if (!session.isClosed) release?.();
      return result;
    });
  }

  function close(): void {
    if (session.isClosed) return;
    session.isClosed = true;
    storeWaitingRecords();
    timer.stop();
    startUp?.close();
    for (const cancel of cancels) cancel?.();
    session.links.forEach((link) => {
      link.interrupt();
    });
    show();
  }

  const cancels = [
    addon.host.onShow?.(() => {
      timer.onShow();
      inBackground('timer');
    }),
    addon.on('hidden', onHidden),
    addon.on('stored', () => {
      startUp?.noteChange();
      onPlay();
    }),
    backend.onOnline?.(timer.onOnline),
    backend.onServerTime?.((nowMs) => addon.setTime(nowMs)),
    save.on('status', ({ state }) => {
      if (state === 'closed') close();
      else if (!flight) show();
    }),
    save.on('replaced', ({ cause }) => {
      if (cause === 'cloud') return;
      session.questions.standing = undefined;
      session.remote = undefined;
      session.isTrusted = false;
      quietly(() => noteBeginning(device));
      onPlay();
    }),
  ];

  return {
    now: () => start({ trigger: 'game' }),
    choose(side) {
      if (side !== 'local' && side !== 'cloud')
        throw new TypeError(`choose() takes 'local' or 'cloud', not ${side}.`);
      const { open, standing } = session.questions;
      open?.answer(side);
      return start({ trigger: 'game', answer: standing && !open ? { side, to: standing } : undefined });
    },
    ready,
    endStartUp() {
      if (!session.isClosed) startUp?.endEarly();
    },
    get playerId() {
      return quietly(() => {
        const { owner, playerId } = ledgerOf(device);
        return owner?.account === (currentAccount(options) ?? owner?.account) ? playerId : undefined;
      });
    },
    get status() {
      return currentStatus();
    },
    on(event: string, listener: (event: never) => void) {
      if (event === 'status') return statusListeners.add(listener as (status: SyncStatus) => void);
      if (event === 'grant') return grantListeners.add(listener as (grant: Grant) => void);
      if (event === 'dropped') return dropListeners.add(listener as (id: string) => void);
      throw new TypeError(`sync.on() takes 'status', 'grant' or 'dropped', not ${event}.`);
    },
    close,
  };
}

/** The data's type comes from the save, never from the rules. TypeScript 4.1 has no `NoInfer`. */
type NotInferred<Data> = [Data][Data extends unknown ? 0 : never];
