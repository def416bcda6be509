import type { DeviceReport } from './check-device';

type Findings = Omit<DeviceReport, 'text'>;

const asMs = (ms: number): string => `${ms.toFixed(2)} ms`;

function limitLines({ statedLimits, limits }: Findings): string[] {
  const bytes = (count = Infinity): string => (count === Infinity ? 'no limit' : `${count} bytes`);
  const stated = `adapter assumes: ${bytes(statedLimits?.entryBytes)} a key, ${bytes(statedLimits?.totalBytes)} in all`;
  if (!limits) return [stated];
  return [
    stated,
    `longest value: ${limits.longestAscii} ASCII or ${limits.longestChinese} Chinese characters`,
    `room: ${limits.usedBytes} bytes used, ${limits.reachedCeiling ? 'at least ' : ''}${limits.freeAscii} free`,
    `a longer value: ${limits.refusals.tooLong ?? 'never refused'}`,
    `full storage: ${limits.refusals.full ?? 'never refused'}`,
  ];
}

function timeLines({ times, writeTimes }: Findings): string[] {
  return Object.entries(times)
    .map(
      ([call, { calls, totalMs, maxMs }]) =>
        `${call}: ${calls} calls, mean ${asMs(totalMs / (calls || 1))}, longest ${asMs(maxMs)}`,
    )
    .concat(writeTimes.map(({ chars, meanMs }) => `set of ${chars} characters: mean ${asMs(meanMs)}`));
}

/** Plain lines, which a chat or an issue tracker shows as they are. */
export function reportText(findings: Findings): string {
  const { host, system, results } = findings;
  const passed = results.filter((result) => result.ok).length;
  const sections = [
    [`savekit device check: ${passed} of ${results.length} checks passed`, `host: ${host}`].concat(
      Object.entries(system).map(([field, value]) => `${field}: ${value}`),
    ),
    results.map(({ name, ok, message }) => (ok ? `ok    ${name}` : `FAIL  ${name}: ${message}`)),
    limitLines(findings),
    timeLines(findings),
  ];
  return sections.map((lines) => lines.join('\n')).join('\n\n');
}
