import type { Save } from '@savekit/core';
import { currentAccount } from './account';
import { MAX_TIMER_MS } from './backends/deadline';
import { reportCallbackError } from './failure';
import { compileRules } from './merge/rules';
import { createReplica } from './replica';
import { createRunner, type Report, type Request, weightier } from './run';
import type { Sync, SyncOptions, SyncOutcome, SyncResult, SyncStatus } from './types';

declare function setTimeout(callback: () => void, ms: number): unknown;
declare function clearTimeout(timer: unknown): void;

const DEFAULT_EVERY_MS = 30_000;
/** Longer than the hosts' own time-out of 60 s, so that it ends only calls that would never end. */
const DEFAULT_TIMEOUT_MS = 90_000;
const FIRST_RETRY_MS = 5_000;
const LAST_RETRY_MS = 300_000;
const URGENCY: Request['trigger'][] = ['hide', 'timer', 'game'];

/** Keeps a save in step with the cloud, in the background. Call it straight after opening the save. */
export function syncSave<Data extends object>(
  save: Save<Data>,
  options: SyncOptions<NoInfer<Data>>,
): Sync<Data> {
  return startSync(save as unknown as Save, options as unknown as SyncOptions) as Sync<Data>;
}

function startSync(save: Save, options: SyncOptions): Sync {
  const { backend, onConflict, everyMs = DEFAULT_EVERY_MS, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  checkOptions({ ...options, everyMs, timeoutMs });
  const replica = createReplica(save, compileRules(options.merge));
  const runner = createRunner(replica, {
    backend,
    onConflict,
    timeoutMs,
    account: options.account,
    onAsking: (conflict) =>
      show(conflict ? { state: 'conflict', reason: 'conflict', conflict } : { state: 'syncing' }),
  });
  let status: SyncStatus = { state: 'idle', syncedAt: 0 };
  let listeners: { listener: (status: SyncStatus) => void }[] = [];
  let flight: Promise<SyncResult> | null = null;
  let queued: Request | null = null;
  let failures = 0;
  let timer: unknown;

  function show(next: Omit<SyncStatus, 'syncedAt'>): void {
    if (status.state === 'closed') return;
    status = { ...next, syncedAt: next.state === 'synced' ? save.now() : status.syncedAt };
    for (const { listener } of listeners) {
      try {
        listener(status);
      } catch (thrown) {
        reportCallbackError('a status listener', thrown);
      }
    }
  }

  /** A request made during a sync shares its promise, and gets a sync of its own before that settles. */
  function start(request: Request): Promise<SyncResult> {
    if (status.state === 'closed')
      return Promise.resolve({ ok: false, reason: 'closed', message: 'The sync was closed.' });
    if (!queued || request.answer || URGENCY.indexOf(request.trigger) > URGENCY.indexOf(queued.trigger))
      queued = request;
    if (flight) return flight;
    clearTimeout(timer);
    let begin: (result: Promise<SyncResult>) => void = () => {};
    const started = new Promise<SyncResult>((resolve) => {
      begin = resolve;
    });
    // Set first, as listeners run before `drain` returns. It starts at once because a hidden game may get no next tick.
    flight = started;
    begin(drain(request));
    return started;
  }

  async function drain(first: Request): Promise<SyncResult> {
    let outcome: SyncOutcome = 'unchanged';
    let request: Request | null = first;
    let report: Report;
    do {
      queued = null;
      // A standing question stays on show while the timer looks again.
      if (status.state !== 'conflict' || request.trigger === 'game') show({ state: 'syncing' });
      report = await runner.run(request);
      if (report.result.ok) outcome = weightier(outcome, report.result.outcome);
      request = queued;
    } while (request);
    flight = null;
    finish(report);
    return report.result.ok ? { ok: true, outcome } : report.result;
  }

  function finish({ obstacle }: Report): void {
    failures = obstacle ? failures + 1 : 0;
    schedule(obstacle ? Math.max(backOffMs(), obstacle.retryAfterMs) : everyMs);
    if (!obstacle) return void show({ state: 'synced' });
    const { reason } = obstacle;
    const conflict = runner.standing()?.conflict;
    const state = reason === 'offline' || reason === 'conflict' ? reason : 'failed';
    if (reason === 'closed') close();
    else show(conflict ? { state, reason, conflict } : { state, reason });
  }

  /** Doubles with each failure. The jitter keeps devices that lost the server together from returning together. */
  function backOffMs(): number {
    const ceiling = Math.min(
      Math.min(everyMs, FIRST_RETRY_MS) * 2 ** failures,
      Math.max(everyMs, LAST_RETRY_MS),
    );
    return ceiling * (0.5 + Number.parseInt(replica.newId().slice(0, 8), 16) / 2 ** 33);
  }

  function schedule(delayMs: number): void {
    clearTimeout(timer);
    if (everyMs === 0 || status.state === 'closed') return;
    timer = setTimeout(() => inBackground('timer'), Math.min(delayMs, MAX_TIMER_MS));
    // Under Node, waiting for the next sync is no reason to keep a process alive.
    (timer as { unref?(): void }).unref?.();
  }

  function inBackground(trigger: Request['trigger']): void {
    if (save.addon.isDormant()) schedule(everyMs);
    else void start({ trigger });
  }

  function close(): void {
    if (status.state === 'closed') return;
    clearTimeout(timer);
    for (const cancel of cancels) cancel?.();
    runner.close();
    show({ state: 'closed' });
    listeners = [];
  }

  const cancels = [
    save.addon.host.onShow?.(() => inBackground('timer')),
    save.addon.host.onHide?.(() => inBackground('hide')),
    backend.onServerTime?.((nowMs) => save.addon.setTime(nowMs)),
    save.on('replaced', ({ cause }) => {
      if (cause !== 'cloud') runner.forget();
    }),
  ];
  try {
    // Now, before play begins, is when the account and a new install's defaults can be recorded for certain.
    replica.load(currentAccount(options.account));
  } catch {
    // The first sync tries again, and reports it.
  }
  schedule(0);

  return {
    now: () => start({ trigger: 'game' }),
    choose(side) {
      if (side !== 'local' && side !== 'cloud')
        throw new TypeError(`choose() takes 'local' or 'cloud', not ${side}.`);
      const to = runner.answerNow(side) ? undefined : runner.standing();
      return start(to ? { trigger: 'game', answer: { side, to } } : { trigger: 'game' });
    },
    get status() {
      return status;
    },
    on(_event, listener) {
      const entry = { listener };
      listeners = listeners.concat(entry);
      return () => {
        listeners = listeners.filter((other) => other !== entry);
      };
    },
    close,
  };
}

function checkOptions(options: SyncOptions): void {
  const { backend, account } = options;
  if (typeof backend?.pull !== 'function' || typeof backend.push !== 'function') {
    throw new TypeError('syncSave needs a backend with pull() and push().');
  }
  if (typeof account !== 'function' && (typeof account !== 'string' || account === '')) {
    throw new TypeError('syncSave needs an account: text that is not empty, or a function that gives it.');
  }
  for (const name of ['everyMs', 'timeoutMs'] as const) {
    const ms = options[name];
    if (typeof ms !== 'number' || !(ms >= 0)) throw new TypeError(`${name} must be 0 or more, not ${ms}.`);
  }
}
