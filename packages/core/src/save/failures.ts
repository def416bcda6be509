import { describeThrown, refuse, refuseThrown } from '../failure';
import type { Fault } from '../storage/apply';
import type { PointKey } from '../storage/point-keys';
import type { ValueTypes } from '../values/classes';
import { flattener, MOST_ODDITIES, type Oddity, type ValueError } from '../values/codec';
import { pathOf, placesIn } from '../values/containers';
import { LIMITS } from '../values/limits';
import { isComputedField, isPlain } from '../values/objects';
import { PAST_LIMITS } from '../values/tags';
import type { FlushFailure, FlushReason, Problem } from './types';

// What went wrong, in the game's terms.

const FAULTS: Record<Fault['failure'], [FlushReason, string]> = {
  full: ['full', 'storage is full'],
  entry_too_large: ['too_large', 'the host refused a key that is within its stated limit'],
  dropped: ['write_failed', 'the host dropped the write without an error'],
  garbled: ['write_failed', 'the host stored something other than what was written'],
  rejected: ['write_failed', 'the host refused the write'],
  unavailable: ['unavailable', 'storage is unavailable'],
};

export function faultFailure({ failure, thrown }: Fault): FlushFailure {
  const [reason, message] = FAULTS[failure];
  return thrown === undefined ? refuse(reason, message) : refuseThrown(reason, thrown, message);
}

export const otherWriterFailure = (): FlushFailure =>
  refuse('other_writer', 'another tab, or another open of this slot, has stored a different state');

export const closedFailure = (): FlushFailure => refuse('closed', 'the save was closed');

export const busyFailure = (): FlushFailure =>
  refuse('busy', 'the data is in the middle of being changed by once, or replaced');

export const tooLargeFailure = (): FlushFailure =>
  refuse('too_large', `the data is over ${LIMITS.encodedChars} characters`);

/** A comparison does not keep paths, so the data is walked again to name the value at fault. */
export function valueFailure(thrown: unknown, data: object, types: ValueTypes | undefined): FlushFailure {
  let error = thrown;
  try {
    flattener(types)(data, 0);
  } catch (valueError) {
    error = valueError;
  }
  if (error === PAST_LIMITS) return tooLargeFailure();
  const { reason, path, cause } = Object(error) as Partial<ValueError>;
  if (reason !== 'bad_value' && reason !== 'too_large') return refuseThrown('bad_value', error);
  return {
    ...refuse(reason, describeThrown(error)),
    ...(path && { path }),
    ...(cause !== undefined && { cause }),
  };
}

const ODDITIES: Record<Oddity['reason'], string> = {
  nan: 'is NaN',
  lossy_value:
    'will not come back as it is: it is a function, a getter, a class that is not in types, or a list with a named key',
};

function computedFields(root: object, types: ValueTypes | undefined): Oddity[] {
  const oddities: Oddity[] = [];
  placesIn(root, types).forEach((place, object) => {
    for (const key of isPlain(object) ? Object.keys(object) : []) {
      if (isComputedField(object, key) && oddities.length < MOST_ODDITIES)
        oddities.push({ reason: 'lossy_value', path: pathOf(place).concat(key).join('.') });
    }
  });
  return oddities;
}

/** `model` is what `defaults()` returned, of which the data has only a copy. Throws on a value that cannot be saved. */
export function oddValues(data: object, model: object, types: ValueTypes | undefined): Problem[] {
  const oddities: Oddity[] = [];
  flattener(types, oddities)(data, 0);
  oddities.push(...computedFields(model, types), ...computedFields(data, types));
  return oddities.map(({ reason, path }) => ({
    reason,
    path,
    message: `the value at "${path}" ${ODDITIES[reason]}`,
  }));
}

export const pointLost = ({ cause }: PointKey): Problem => ({
  reason: 'point_lost',
  message: `a restore point (${cause}) that held the only copy of replaced progress was given up for room`,
});

export const playLost = (): Problem => ({
  reason: 'point_lost',
  message: "this tab's unsaved changes gave way to another tab, and could not be kept as a restore point",
});

export function callbackFailed(what: string, cause: unknown): Problem {
  return { reason: 'callback_failed', message: `${what} threw: ${describeThrown(cause)}`, cause };
}
