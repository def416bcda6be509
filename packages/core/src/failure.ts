/** Something that can happen to a player, as a result. `reason` is stable; `message` is for developers. */
export interface Failure<Reason extends string = string> {
  ok: false;
  reason: Reason;
  message: string;
  /** The value at fault, as a dotted path in the data. */
  path?: string;
  /** What the host or the game's own function threw. */
  cause?: unknown;
}

/**
 * The words of anything that can be thrown. Hosts throw Errors, plain objects with `errMsg`, and bare text.
 * @addon
 */
export function describeThrown(thrown: unknown): string {
  try {
    if (typeof thrown !== 'object' || thrown === null) return String(thrown);
    const { message, errMsg, errorMessage } = thrown as Record<string, unknown>;
    return String(message || errMsg || errorMessage || JSON.stringify(thrown));
  } catch {
    return 'an error that cannot be put into words';
  }
}

export function refuse<Reason extends string>(reason: Reason, message: string): Failure<Reason> {
  return { ok: false, reason, message };
}

/** `doing` says what was under way, and goes before the thrown value's own words. */
export function refuseThrown<Reason extends string>(
  reason: Reason,
  cause: unknown,
  doing?: string,
): Failure<Reason> {
  const words = describeThrown(cause);
  return { ok: false, reason, message: doing ? `${doing}: ${words}` : words, cause };
}

/** The host threw while it was being read. */
export const readFailure = (cause: unknown): Failure<'unavailable'> =>
  refuseThrown('unavailable', cause, 'storage could not be read');
