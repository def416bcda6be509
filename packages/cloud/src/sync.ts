import type { Cancel, Save } from '@savekit/core';
import type { Grant } from './backends/exchange';
import { ledgerOf, noteBeginning, openDevice } from './device/device';
import { isStuck, quietly, warnDropped, warnStuck } from './failure';
import { trackHealth } from './health';
import { checkRules, compileRules } from './merge/index';
import { recordOwner } from './round/owner';
import { type Report, runRound } from './round/round';
import { type Request, storeRecords, weightier } from './round/state';
import { type Pace, waitInPlayMs, waitMs } from './schedule';
import { currentAccount, type Session } from './session';
import { watchStartUp } from './start-up';
import { type Activity, isSameStatus, listeners, statusOf } from './status';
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
/** Looking for a login costs no request. */
const LOGIN_CHECK_MS = 1_000;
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
  const pace: Pace = { everyMs, failures: 0, idleSyncs: 0, retryAfterMs: 0, isUnreachable: false, jitter: 0 };
  const warned = new Set<SyncReason>();
  let status = statusOf(session, activity);
  let toldStatus = status;
  let flight: Promise<SyncResult> | null = null;
  let firstFlight: Promise<SyncResult> | undefined;
  let queued: Request | null = null;
  let cancelLoginCheck: Cancel | undefined;
  let endedAt = Date.now();
  let timer: { afterMs: number; cancel(): void } | undefined;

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
    cancelLoginCheck?.();
    timer?.cancel();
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

  function finish({ result, retryAfterMs }: Report, isAwaited: boolean): void {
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
    endedAt = Date.now();
    pace.failures = result.ok ? 0 : pace.failures + 1;
    pace.idleSyncs = result.ok && result.outcome === 'unchanged' ? pace.idleSyncs + 1 : 0;
    pace.retryAfterMs = retryAfterMs;
    pace.isUnreachable = result.reason === 'offline' || result.reason === 'backend_failed';
    pace.jitter = Number.parseInt(device.newId().slice(0, 8), 16) / 2 ** 32;
    schedule(waitMs(pace));
    if (result.reason === 'unauthorized' && !isLoggedIn()) awaitLogin();
    show();
  }

  function isLoggedIn(): boolean {
    return !!quietly(() => currentAccount(options));
  }

  /** A login usually ends just after the launch, and a new install should have its save before the player plays. */
  function awaitLogin(): void {
    // With nobody logged in no sync has taken place, so a later `ready` waits for a real one.
    if (activity.syncedAt === 0) firstFlight = undefined;
    if (everyMs === 0 || session.isClosed) return;
    const onLogin = (): void => {
      pace.failures = 0;
      inBackground('timer');
    };
    cancelLoginCheck = later(LOGIN_CHECK_MS, () => (isLoggedIn() ? onLogin() : awaitLogin()), true);
  }

  /** Sets the timer for this long after the end of the last sync. */
  function schedule(afterMs: number): void {
    timer?.cancel();
    if (everyMs === 0 || session.isClosed) return;
    const passedMs = Math.min(afterMs, Math.max(0, Date.now() - endedAt));
    timer = { afterMs, cancel: later(afterMs - passedMs, () => inBackground('timer'), true) };
  }

  /** Brings the next sync forward, and ends the slow polling of an idle player. */
  function wake(afterMs: number): void {
    pace.idleSyncs = 0;
    if (!flight && afterMs < (timer?.afterMs ?? 0)) schedule(afterMs);
  }

  function inBackground(trigger: Request['trigger']): void {
    if (!addon.isDormant()) return void start({ trigger });
    endedAt = Date.now();
    schedule(waitMs({ ...pace, failures: 0 }));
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
    wake(waitInPlayMs(pace));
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
    timer?.cancel();
    cancelLoginCheck?.();
    startUp?.close();
    for (const cancel of cancels) cancel?.();
    session.links.forEach((link) => {
      link.interrupt();
    });
    show();
  }

  const cancels = [
    addon.host.onShow?.(() => {
      pace.idleSyncs = 0;
      inBackground('timer');
    }),
    addon.on('hidden', onHidden),
    addon.on('stored', () => {
      startUp?.noteChange();
      onPlay();
    }),
    backend.onOnline?.(() => wake(pace.retryAfterMs)),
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
  schedule(0);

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

function checkOptions({
  backend,
  account,
  everyMs = 0,
  timeoutMs = 0,
  gameVersion = '1',
}: SyncOptions): void {
  if (typeof backend?.pull !== 'function' || typeof backend.push !== 'function') {
    throw new TypeError('syncSave needs a backend with pull() and push().');
  }
  if (typeof account !== 'function' && (typeof account !== 'string' || account === '')) {
    throw new TypeError('syncSave needs an account: text that is not empty, or a function that gives it.');
  }
  if (typeof gameVersion !== 'string' || !/^[\w.+-]{1,24}$/.test(gameVersion)) {
    throw new TypeError(`gameVersion must be 1 to 24 letters, digits or "_.+-", not ${gameVersion}.`);
  }
  checkTime('everyMs', everyMs);
  checkTime('timeoutMs', timeoutMs);
}

function checkTime(name: string, ms: unknown): void {
  if (typeof ms !== 'number' || !(ms >= 0)) throw new TypeError(`${name} must be 0 or more, not ${ms}.`);
}

/** The data's type comes from the save, never from the rules. TypeScript 4.1 has no `NoInfer`. */
type NotInferred<Data> = [Data][Data extends unknown ? 0 : never];
