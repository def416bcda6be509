import { readCloudCopy } from '@savekit/cloud';
import type { Version } from '../src/console/replies';
import { get } from './api';

const COPIES_KEPT = 6;

export interface Copy {
  text: string;
  contents: ReturnType<typeof readCloudCopy>;
}

const recent = new Map<string, Promise<Copy>>();

/** The tag is part of it, because a deleted save starts its numbers again. */
export const copyId = ({ player, name, slot, version, tag }: Version): string =>
  JSON.stringify([player, name, slot, version, tag]);

export function loadCopy(of: Version): Promise<Copy> {
  const { player, name, slot, version } = of;
  const id = copyId(of);
  const copy =
    recent.get(id) ??
    get<{ text: string }>('copy', { player, name, slot, version }).then(({ text }) => ({
      text,
      contents: readCloudCopy(text),
    }));
  copy.catch(() => recent.delete(id));
  recent.delete(id);
  recent.set(id, copy);
  for (const oldest of [...recent.keys()].slice(0, -COPIES_KEPT)) recent.delete(oldest);
  return copy;
}
