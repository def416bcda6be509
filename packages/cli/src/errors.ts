import { describeThrown } from '@savekit/core';

export const EXIT = {
  ok: 0,
  /** A save or code was read and refused, a save loses a value, or a result differs from the recorded one. */
  refused: 1,
  /** The command line, the definition or a file could not be used. */
  unusable: 2,
} as const;

/** An expected failure, printed without a stack. */
export class CliError extends Error {
  constructor(
    readonly reason: string,
    message: string,
    readonly exitCode: number = EXIT.unusable,
  ) {
    super(message);
  }
}

export function refusal(label: string, { reason, message }: { reason: string; message: string }): CliError {
  return new CliError(reason, `${label}: ${message}`, EXIT.refused);
}

/** The codec throws, with a `reason`, on a save that is too large, too deep or circular. Anything else is a bug. */
export function asCliError(label: string, error: unknown): CliError {
  if (error instanceof CliError) return error;
  const { reason } = Object(error);
  if (typeof reason !== 'string') throw error;
  return refusal(label, { reason, message: describeThrown(error) });
}
