import { counted, firstFew, printable, shortened, table } from '../terminal';
import { dotted } from '../values';
import type { Inspection, SaveSummary, SlotSummary } from './inspection';

const KIND_NAMES: Record<Inspection['kind'], string> = {
  export: 'Export code',
  support: 'Support code',
  cloud: 'Cloud copy',
  storage: 'Storage dump',
  editable: 'Editable save',
  flat: 'JSON save',
  wrapped: 'JSON save, wrapped in "data"',
};

const FIELDS_SHOWN = 25;
const OLD_TEXT_CHARS = 60;

export function inspectionText({ kind, name, madeAt, cloud, support, save }: Inspection): string {
  const title = [
    KIND_NAMES[kind],
    name !== undefined && ` of "${name}"`,
    madeAt !== undefined && `, made ${dateOf(madeAt)}`,
  ];
  const sections = [
    lines(
      title.filter(Boolean).join(''),
      cloud &&
        `Account "${cloud.account}", epoch ${cloud.epoch}, written by ${counted(cloud.installs, 'install')}.`,
    ),
    ...(support ? slotSections(support) : []),
    ...(save ? saveSections(save) : ['No state can be read. --raw <file> writes the stored text.']),
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}

function slotSections({
  slot,
  buildVersion,
  failure,
  keys,
  unreadable,
  states,
  oldKeys,
}: SlotSummary): string[] {
  const damaged = keys.filter((key) => key.state === 'damaged').length;
  return [
    lines(
      buildVersion === undefined
        ? `Slot "${slot}".`
        : `Slot "${slot}", on a build at version ${buildVersion}.`,
      failure
        ? `It failed to open as ${failure.reason}: ${failure.message}`
        : buildVersion !== undefined && 'It opened.',
      `${counted(keys.length, 'key')}, ${damaged} damaged.`,
      unreadable.length > 0 && `The host would not read: ${firstFew(unreadable)}`,
    ),
    tableIfAny(
      ['Key', 'Role', 'Characters', 'State'],
      keys.map(({ key, role, chars, state }) => [key, role, chars, state]),
    ),
    tableIfAny(
      ['State', 'Cause', 'Rev', 'Version', 'Saved'],
      states.map(({ id, cause, rev, version, savedAt }) => [id, cause, rev, version, dateOf(savedAt)]),
    ),
    tableIfAny(
      ['Old key', 'Characters', 'Text'],
      oldKeys.map(({ key, text }) => [key, text.length, shortened(text, OLD_TEXT_CHARS)]),
    ),
  ];
}

function saveSections({ state, version, bytes, fields, deleted, once }: SaveSummary): string[] {
  const subject = state === undefined ? 'The save' : `State ${state}`;
  const shown = fields.slice(0, FIELDS_SHOWN);
  return [
    lines(
      `${subject}: ${version === undefined ? 'no version' : `version ${JSON.stringify(version)}`}, ${counted(bytes, 'byte')}.`,
      deleted.length > 0 && `Deleted defaults: ${firstFew(deleted.map(dotted))}`,
      once.length > 0 && `Applied once, newest first: ${firstFew([...once].reverse())}`,
    ),
    tableIfAny(
      ['Field', 'Bytes', '%', 'Value'],
      shown.map((field) => [field.path, field.bytes, Math.round((100 * field.bytes) / bytes), field.preview]),
    ),
    lines(fields.length > shown.length && `--json lists the other ${fields.length - shown.length}.`),
  ];
}

function tableIfAny(...[headings, rows]: Parameters<typeof table>): string {
  return rows.length > 0 ? table(headings, rows) : '';
}

function lines(...texts: (string | false | undefined)[]): string {
  return texts.flatMap((text) => (text ? [printable(text)] : [])).join('\n');
}

function dateOf(ms: number): string {
  return new Date(ms).toJSON() ?? 'at an unknown time';
}
