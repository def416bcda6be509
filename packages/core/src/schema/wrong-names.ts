type Fields = Record<string, unknown>;

/**
 * The names in `expendable` and the paths in `ids` that the defaults show to be mistakes.
 * A name that the defaults merely lack may be an optional field, so it counts only if it is one slip away from theirs.
 */
export function wrongNames(
  defaults: () => object,
  expendable: readonly string[],
  listPaths: string[],
): string[] {
  if (expendable.length + listPaths.length === 0) return [];
  let data: Fields;
  try {
    data = Object(defaults());
  } catch {
    // The defaults may need something that the game sets up later. If they still throw then, the open says so.
    return [];
  }
  const ofExpendable = expendable.map((field) => {
    if (!(field in data) && field.replace(/\..*/, '') in data) {
      return `expendable has "${field}", but takes only top-level fields`;
    }
    const meant = meantBy(field, data);
    return (
      meant && !expendable.includes(meant) && `expendable has "${field}", but the defaults have "${meant}"`
    );
  });
  const ofIds = listPaths.map((path) => {
    const mistake = mistakeInPath(data, path.split('.'));
    return mistake && `ids has "${path}", but ${mistake}`;
  });
  return ofExpendable.concat(ofIds).filter((mistake): mistake is string => !!mistake);
}

function mistakeInPath(value: unknown, [step, ...rest]: string[]): string | undefined {
  if (value === null || value === undefined || step === '*') return undefined;
  if (typeof value !== 'object' || (step === undefined && !Array.isArray(value)))
    return 'that is no list in the defaults';
  if (step === undefined) return undefined;
  const meant = meantBy(step, value as Fields);
  if (meant) return `the defaults have "${meant}"`;
  return mistakeInPath((value as Fields)[step], rest);
}

function meantBy(name: string, fields: Fields): string | undefined {
  return name in fields ? undefined : Object.keys(fields).find((field) => isOneSlipApart(name, field));
}

/** One letter added, dropped or changed, two neighbours swapped, or another case. Numbered fields are no slips. */
function isOneSlipApart(typed: string, meant: string): boolean {
  const [a, b] = [typed.toLowerCase(), meant.toLowerCase()];
  if (a === b) return true;
  if (Math.min(a.length, b.length) < 4 || a.replace(/\d/g, '') === b.replace(/\d/g, '')) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const restsMatch = (skipA: number, skipB: number): boolean => a.slice(at + skipA) === b.slice(at + skipB);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && restsMatch(2, 2);
  return isSwap || restsMatch(1, 1) || restsMatch(1, 0) || restsMatch(0, 1);
}
