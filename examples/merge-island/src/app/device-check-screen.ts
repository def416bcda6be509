import type { DeviceReport } from '@savekit/testing';
import type { Dialog } from '../ui/dialog';
import type { Words } from '../words';
import { offer } from './clipboard';
import type { Screen } from './session';

/** Long enough for the waiting text to reach the screen before the check blocks it. */
const PAINT_MS = 100;
const FAILURES_ON_SCREEN = 2;

function tableOf({ limits, times }: DeviceReport, words: Words): NonNullable<Dialog['table']> {
  const table: Dialog['table'] = [];
  if (limits) {
    const kilobytes = (chars: number) => `${Math.round(chars / 1024)} KB`;
    table.push(
      [words.longestValue, kilobytes(limits.longestAscii)],
      [words.freeRoom, kilobytes(limits.freeAscii)],
    );
  }
  for (const call of ['get', 'set', 'remove'] as const) {
    const { calls, totalMs, maxMs } = times[call];
    table.push([words.callTimes[call], `${(totalMs / Math.max(1, calls)).toFixed(2)} / ${maxMs} ms`]);
  }
  return table;
}

function reportDialog(screen: Screen, report: DeviceReport, back: () => void): Dialog {
  const words = screen.words();
  const { results } = report;
  const failures = results.filter(({ ok }) => !ok).map(({ name }) => words.checkFailed(name));
  const title = words.checksPassed(results.length - failures.length, results.length);
  const table = tableOf(report, words);
  // savekit's own text follows, since that is what its maintainers ask for in a bug report.
  const copy = [title, ...failures, ...table.map((row) => row.join(': ')), '', report.text].join('\n');
  return {
    title,
    text: failures.slice(0, FAILURES_ON_SCREEN).join(' ') || words.storageIsSound,
    table,
    choices: [{ label: words.copyReport, tone: 'sea', pick: () => offer(screen, copy) }],
    dismiss: back,
  };
}

export function showDeviceCheck(screen: Screen, check: () => DeviceReport, back: () => void): void {
  const { stage, words } = screen;
  stage.show(() => ({ title: words().deviceCheck, text: words().checking, choices: [] }));
  setTimeout(() => {
    const dialog = reportDialog(screen, check(), back);
    stage.show(() => dialog);
  }, PAINT_MS);
}
