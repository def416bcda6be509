import { BUDGETS, gameBundle, gzippedBytes, HOSTS } from '../../../scripts/bundle-size';
import type { opening as measureOpening } from '../engine';
import { ENGINE_LABELS } from '../engines';
import { generate } from '../saves';
import { atMost, type Figures, onEach, onTheMean } from '../targets';
import { duration, percent, ratio, rounded, size } from '../units';
import { between, figures, measureEach, nameOf, over, type Run, rowsOf, USUAL_SIZE } from './section';

const ANY_SIZE = between(0);

type Openings = Awaited<ReturnType<typeof measureOpening>>;

const allowedMs = ({ checksum }: Openings) => checksum && checksum.ms + checksum.parseMs;
const overAllowed = (results: Openings) => over(results.savekit?.ms, allowedMs(results));
const openingCalls = ({ savekit }: Openings) => savekit?.calls;

export async function opening(run: Run): Promise<void> {
  for (const [name, engine] of await run.engines('chromium', 'jsc', 'node')) {
    const measured = await measureEach(run.saves, (save) =>
      engine.run('opening', run.job(save, ['savekit', 'checksum'])),
    );
    run.table(
      `Opening: ${ENGINE_LABELS[name]}`,
      rowsOf(measured, [
        ['savekit', duration, ({ savekit }) => savekit?.ms],
        ['Checksummed load + one parse', duration, allowedMs],
        ['Ratio', ratio, overAllowed],
        ['Host calls', rounded, openingCalls],
      ]),
    );
    const calls = figures(measured, between(0, 300_000), openingCalls);
    run.judge(
      onTheMean(
        `${name}: opening against a checksummed load + one parse`,
        figures(measured, USUAL_SIZE, overAllowed),
        atMost(1),
      ),
      onEach(`${name}: host calls to open, up to 300 KB`, calls, atMost(6, rounded)),
    );
  }
}

export async function autosave(run: Run): Promise<void> {
  for (const [name, engine] of await run.engines('chromium', 'jsc', 'node')) {
    const measured = await measureEach(run.saves, (save) => engine.run('autosave', run.job(save)));
    run.table(
      `Autosave: ${ENGINE_LABELS[name]}`,
      rowsOf(measured, [
        ['Tick with no change', duration, ({ idleTickMs }) => idleTickMs],
        ['Its host calls', rounded, ({ idleCalls }) => idleCalls],
        ['Time between ticks', duration, ({ intervalMs }) => intervalMs],
        ['Share of all time', percent, ({ share }) => share],
      ]),
    );
    const calls = figures(measured, ANY_SIZE, ({ idleCalls }) => idleCalls);
    const shares = figures(measured, ANY_SIZE, ({ share }) => share);
    run.judge(
      // Where tabs share storage, a tick reads both heads to see whether another tab has saved.
      onEach(
        `${name}: host calls in a tick with no change`,
        calls,
        atMost(name === 'chromium' ? 2 : 0, rounded),
      ),
      onEach(`${name}: autosave's share of the time`, shares, atMost(0.01, percent)),
    );
  }
}

/** One byte a save. The smallest leak, an array entry a save, is four times this. */
const FLAT_BYTES = 100_000;

export async function memory(run: Run): Promise<void> {
  for (const [, engine] of await run.engines('node')) {
    const measured = await measureEach(run.saves, (save) => engine.run('memory', run.job(save)));
    const share = ({ heldBytes, stateBytes }: (typeof measured)[number][1]) => heldBytes / stateBytes;
    run.table(
      'Memory: Node',
      rowsOf(measured, [
        ["The game's state", size, ({ stateBytes }) => stateBytes],
        ['Held beside it', size, ({ heldBytes }) => heldBytes],
        ['Ratio', ratio, share],
      ]),
    );
    const played = generate('idle', 12_000);
    const growth: Figures = [[nameOf(played), await engine.run('growth', run.job(played))]];
    run.judge(
      onEach('node: memory held against the state', figures(measured, between(10_000), share), atMost(3)),
      onEach('node: heap growth over 100,000 saves', growth, atMost(FLAT_BYTES, size)),
    );
  }
}

export async function bundleSize(run: Run): Promise<void> {
  for (const { name, imports, target } of BUDGETS) {
    const sizes: Figures = HOSTS.map((host) => [host, gzippedBytes(gameBundle(imports, host, 'source'))]);
    run.judge(
      onEach(
        `gzipped: ${name} + one adapter`,
        sizes,
        atMost(target, (value) => `${value} B`),
      ),
    );
  }
}
