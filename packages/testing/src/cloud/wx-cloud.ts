import { utf8Bytes } from '@savekit/core';

const MAX_WRITE_BYTES = 512 * 1024;
const REQUEST_FAILED = -502_001;
const PERMISSION_DENIED = -502_003;
const TROUBLES = {
  no_collection: [-502_005, 'database collection not exists'],
  over_quota: [-501_003, 'exceed request limit'],
} as const;

type Fields = Record<string, unknown>;

/** The calls of WeChat's cloud database that a test can make fail. */
export type WxCloudCall = 'get' | 'add' | 'update' | 'remove';

export interface MockWxQuery {
  field(fields: Record<string, boolean>): MockWxQuery;
  limit(count: number): MockWxQuery;
  get(): Promise<{ data: Fields[] }>;
  update(options: { data: Fields }): Promise<{ stats: { updated: number } }>;
  remove(): Promise<{ stats: { removed: number } }>;
}

/** What `wx.cloud.database()` gives one device. */
export interface MockWxDatabase {
  /** Who is logged in. Assign it to change the account. */
  openid: string;
  collection(name: string): {
    where(condition: Fields): MockWxQuery;
    doc(id: string): { get(): Promise<{ data: Fields }> };
    add(options: { data: Fields }): Promise<{ _id: string }>;
  };
}

/** A mock of WeChat's cloud database. */
export interface MockWxCloud {
  database(openid: string): MockWxDatabase;
  /** The stored documents themselves, of every user. */
  documents(collection: string): Fields[];
  offline: boolean;
  /** What users may do with their own documents. They never reach another's. */
  permission: 'write' | 'read' | 'none';
  /** While it is set, every call fails with that error. */
  trouble?: keyof typeof TROUBLES;
  /** The bytes of documents that have been read, as JSON. */
  bytesRead: number;
  /** Runs as each call arrives. Throw to lose the request, or return `'lost_reply'`. */
  onCall?: (call: WxCloudCall) => unknown;
}

function failure(call: string, errCode: number, text: string): Error {
  const errMsg = `collection.${call}:fail ${errCode} ${text}`;
  return Object.assign(new Error(errMsg), { errCode, errMsg });
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Like the wire, this drops fields that are undefined. */
function overWire(fields: Fields): Fields {
  return JSON.parse(JSON.stringify(fields));
}

function mergeInto(target: Fields, changes: Fields): void {
  for (const [field, value] of Object.entries(changes)) {
    const present = target[field];
    if (isFields(present) && isFields(value)) mergeInto(present, value);
    else target[field] = value;
  }
}

function pick(document: Fields, fields: Record<string, boolean> | undefined): Fields {
  const picked = overWire(document);
  for (const field of Object.keys(picked))
    if (fields && field !== '_id' && !fields[field]) delete picked[field];
  return picked;
}

/**
 * WeChat's cloud database, with its documented quirks. Each call is atomic, which is an assumption:
 * WeChat does not say so of `where().update()`. The codes for no network and an oversized write are assumed too.
 */
export function mockWxCloud(): MockWxCloud {
  const collections = new Map<string, Fields[]>();
  let lastId = 0;

  async function send<Result>(call: WxCloudCall, data: Fields, arrive: () => Result): Promise<Result> {
    // Lets calls that were made together interleave.
    await Promise.resolve();
    const unanswered = (): Error => failure(call, -1, 'request:fail network error');
    if (cloud.offline) throw unanswered();
    if (cloud.trouble) throw failure(call, TROUBLES[cloud.trouble][0], TROUBLES[cloud.trouble][1]);
    if (utf8Bytes(JSON.stringify(data)) > MAX_WRITE_BYTES) throw failure(call, -1, 'data exceed max size');
    const isReplyLost = cloud.onCall?.(call) === 'lost_reply';
    const result = arrive();
    if (call === 'get') cloud.bytesRead += utf8Bytes(JSON.stringify(result));
    if (isReplyLost) throw unanswered();
    return result;
  }

  function query(
    user: MockWxDatabase,
    stored: Fields[],
    condition: Fields,
    fields?: Record<string, boolean>,
    limit = 20,
  ): MockWxQuery {
    const wanted = Object.entries(overWire(condition));
    const matches = (document: Fields): boolean =>
      document._openid === user.openid &&
      wanted.every(
        ([field, value]) =>
          document[field] === (field === '_openid' && value === '{openid}' ? user.openid : value),
      );
    // Without permission a query does not fail: it just finds nothing.
    const readable = (): Fields[] => (cloud.permission === 'none' ? [] : stored.filter(matches));
    const writable = (): Fields[] => (cloud.permission === 'write' ? readable() : []);

    return {
      field: (next) => query(user, stored, condition, next, limit),
      limit: (next) => query(user, stored, condition, fields, next),
      get: () =>
        send('get', {}, () => ({
          data: readable()
            .slice(0, limit)
            .map((document) => pick(document, fields)),
        })),
      update: ({ data }) =>
        send('update', data, () => {
          const changed = writable().filter((document) => {
            const before = JSON.stringify(document);
            mergeInto(document, overWire(data));
            return JSON.stringify(document) !== before;
          });
          return { stats: { updated: changed.length } };
        }),
      remove: () =>
        send('remove', {}, () => {
          const doomed = writable();
          for (const document of doomed) stored.splice(stored.indexOf(document), 1);
          return { stats: { removed: doomed.length } };
        }),
    };
  }

  function collection(user: MockWxDatabase, stored: Fields[]): ReturnType<MockWxDatabase['collection']> {
    return {
      where: (condition) => query(user, stored, condition),
      doc: (_id) => ({
        async get() {
          const [data] = (await query(user, stored, { _id }).get()).data;
          if (!data) throw failure('get', -1, `cannot find document with _id ${_id}`);
          return { data };
        },
      }),
      add: ({ data }) =>
        send('add', data, () => {
          if (cloud.permission !== 'write')
            throw failure('add', PERMISSION_DENIED, 'database permission denied');
          const _id = String(data._id ?? `id${++lastId}`);
          if (stored.some((other) => other._id === _id))
            throw failure('add', REQUEST_FAILED, 'database request fail');
          stored.push({ ...overWire(data), _id, _openid: user.openid });
          return { _id };
        }),
    };
  }

  const cloud: MockWxCloud = {
    offline: false,
    bytesRead: 0,
    permission: 'write',
    documents(name) {
      const stored = collections.get(name) ?? [];
      collections.set(name, stored);
      return stored;
    },
    database(openid) {
      const user: MockWxDatabase = { openid, collection: (name) => collection(user, cloud.documents(name)) };
      return user;
    },
  };
  return cloud;
}
