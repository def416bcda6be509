import { readdirSync, readFileSync, readlinkSync } from 'node:fs';

const TICKS_A_SECOND = 100;
const hasProc = process.platform === 'linux';

/** With that of their children that have ended. NaN where the system does not say. */
export function cpuSecondsOf(pids: number[]): number {
  if (!hasProc) return Number.NaN;
  const ticks = pids.flatMap((pid) =>
    readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]?.split(' ').slice(11, 15),
  );
  return ticks.reduce((sum, count) => sum + Number(count), 0) / TICKS_A_SECOND;
}

/** Of the processes that run in a database's folder. */
export function cpuSecondsIn(folder: string): number {
  if (!hasProc) return Number.NaN;
  let seconds = 0;
  for (const pid of readdirSync('/proc').map(Number).filter(Boolean)) {
    try {
      if (readlinkSync(`/proc/${pid}/cwd`).startsWith(folder)) seconds += cpuSecondsOf([pid]);
    } catch {
      // The process has ended, or is another user's.
    }
  }
  return seconds;
}
