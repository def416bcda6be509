import type { DeviceReport } from '@savekit/testing';
import type { Dialog } from '../ui/dialog';
import { offer } from './dialogs';
import type { Session } from './session';

/** Long enough for the waiting text to reach the screen before the check blocks it. */
const PAINT_MS = 100;

export function showDeviceCheck(
  { stage, words: currentWords }: Session,
  check: () => DeviceReport,
  back: () => void,
): void {
  const words = currentWords();
  stage.show({ title: words.deviceCheck, text: words.checking, choices: [] });
  setTimeout(() => {
    const report = check();
    const { results, times } = report;
    const table: Dialog['table'] = results.map(({ name, ok }) => [name, ok ? 'OK' : 'FAIL']);
    table.push(['', words.callTimes]);
    for (const [call, { calls, totalMs, maxMs }] of Object.entries(times)) {
      table.push([`${call} × ${calls}`, `${(totalMs / Math.max(1, calls)).toFixed(2)} / ${maxMs} ms`]);
    }
    stage.show({
      title: words.checksPassed(results.filter(({ ok }) => ok).length, results.length),
      table,
      choices: [
        {
          label: words.copyReport,
          tone: 'sea',
          pick: () => offer(stage, words, report.text),
        },
      ],
      dismiss: back,
    });
  }, PAINT_MS);
}
