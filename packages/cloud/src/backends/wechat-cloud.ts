import { utf8Bytes } from '@savekit/core';
import { DEFAULT_ADDRESS, escapeName } from './address';
import {
  asBackendError,
  type Backend,
  type BackendError,
  backendError,
  beforeQuotedData,
  type CloudCopy,
  type SaveAddress,
} from './backend';
import { DEFAULT_TIMEOUT_MS, withDeadline } from './deadline';
import { describeCloud, type SyncReply, withExchange } from './exchange';
import { watchNetwork } from './network';

/** A client write is reported to hold about 512 KB, which has to cover the query as well. */
const DEFAULT_MAX_BYTES = 500_000;
const PERMISSION_DENIED = -502_003;
const NO_COLLECTION = -502_005;
const OVER_QUOTA = [-501_003, -501_004];
/** Calls are billed, and a quota does not come back within seconds. */
const QUOTA_RETRY_MS = 10 * 60_000;
/** WeChat documents the calls that are made here under custom rules only, and not under the console's presets. */
const RULES_HINT =
  'Give it the custom rules {"read":"doc._openid == auth.openid","write":"doc._openid == auth.openid"}';
/** The database puts the caller's own openid in place of this. */
const MINE = { _openid: '{openid}' };
/** The tag of a document that holds no save yet. */
const NO_TAG = '';

type Fields = Record<string, unknown>;

export interface WechatQuery {
  field(fields: Record<string, boolean>): WechatQuery;
  limit(count: number): WechatQuery;
  get(): Promise<{ data: Fields[] }>;
  update(options: { data: Fields }): Promise<{ stats: { updated: number } }>;
  remove(): Promise<unknown>;
}

export interface WechatCollection {
  where(condition: Fields): WechatQuery;
  add(options: { data: Fields }): Promise<unknown>;
}

/** The options of `wechatCloudBackend`. */
export interface WechatCloudOptions {
  /** `wx.cloud.database()`, after `wx.cloud.init()`. Typed loosely, as WeChat's typings lack calls that it has. */
  database: { collection(name: string): object };
  /** A collection whose custom rules let only a document's creator read and write it. Default: `'savekit'`. */
  collection?: string;
  /** Larger copies are refused without being sent. Default: 500,000. */
  maxBytes?: number;
  /** The longest wait for one database call. Default: 30,000. */
  timeoutMs?: number;
}

function explain(thrown: unknown, collection: string): BackendError {
  const { message } = asBackendError(thrown);
  const { errCode } = Object(thrown);
  if (errCode === PERMISSION_DENIED) return backendError('unauthorized', `${message}. ${RULES_HINT}`);
  if (errCode === NO_COLLECTION) {
    return backendError(
      'misconfigured',
      `Create the collection "${collection}" in the cloud console: ${message}`,
    );
  }
  if (OVER_QUOTA.includes(errCode)) return backendError('rate_limited', message, QUOTA_RETRY_MS);
  return backendError(
    /network|request:fail|time ?out|timed out/i.test(beforeQuotedData(message))
      ? 'offline'
      : 'backend_failed',
    message,
  );
}

/** Keeps each save as one document in WeChat's cloud database, so that the game needs no server. */
export function wechatCloudBackend(options: WechatCloudOptions): Backend {
  const {
    database,
    collection = 'savekit',
    maxBytes = DEFAULT_MAX_BYTES,
    timeoutMs = DEFAULT_TIMEOUT_MS,
  } = options;
  if (!database) throw new TypeError('wechatCloudBackend needs `database: wx.cloud.database()`');
  const openids = new Map<string, string>();
  let isMarkerUnseen = false;

  function call<Result>(work: (documents: WechatCollection) => Promise<Result>): Promise<Result> {
    const answer = new Promise<Result>((resolve) =>
      resolve(work(database.collection(collection) as WechatCollection)),
    );
    return withDeadline(
      answer.catch((thrown) => Promise.reject(explain(thrown, collection))),
      timeoutMs,
    );
  }

  async function ownOpenid(): Promise<unknown> {
    const { data } = await call((documents) => documents.where(MINE).field({ _openid: true }).limit(1).get());
    return data[0]?._openid;
  }

  /** A client learns its openid only from a document of its own, so a new player adds an empty one. */
  async function identify(account: string): Promise<string> {
    let openid = await ownOpenid();
    if (openid === undefined && !isMarkerUnseen) {
      await call((documents) => documents.add({ data: { marker: true } }));
      isMarkerUnseen = true;
      openid = await ownOpenid();
    }
    if (typeof openid !== 'string') {
      throw backendError(
        'unauthorized',
        `Players may not read their own documents in "${collection}". ${RULES_HINT}`,
      );
    }
    isMarkerUnseen = false;
    if ((openids.get(account) ?? openid) !== openid) {
      throw backendError('other_account', `Another WeChat user than "${account}" is logged in`);
    }
    openids.set(account, openid);
    return openid;
  }

  const player = async (account: string): Promise<string> => openids.get(account) ?? identify(account);

  /** Waits only if the player is still unknown, so that an upload on hide leaves inside the callback. */
  function withDocumentId<Result>(
    { account, name, slot }: SaveAddress,
    work: (id: string) => Promise<Result>,
  ): Promise<Result> {
    const run = (openid: string): Promise<Result> =>
      work(`${openid}|${escapeName(name)}|${escapeName(slot)}`);
    const openid = openids.get(account);
    return openid === undefined ? identify(account).then(run) : run(openid);
  }

  /** The player's own document, with or without a save in it. */
  async function find(_id: string, address: SaveAddress): Promise<CloudCopy | null> {
    const [found] = (await call((documents) => documents.where({ ...MINE, _id }).get())).data;
    if (!found || found._openid !== openids.get(address.account)) {
      // An empty document that another user came to own would hold this player's id for ever.
      if (found) await call((documents) => documents.where({ ...MINE, _id, tag: NO_TAG }).remove());
      // A change of user or a lost permission also finds nothing.
      await identify(address.account);
      return null;
    }
    const { tag, text } = found;
    if (typeof tag === 'string' && typeof text === 'string') return { tag, text };
    throw backendError('backend_failed', `The document ${_id} is not a savekit save`);
  }

  /** `add` gives the document to whoever is logged in by then, so no save goes in until its owner is known. */
  async function createEmpty(_id: string, address: SaveAddress): Promise<void> {
    // A duplicate looks like any other failure; only reading tells them apart.
    const failure = await call((documents) => documents.add({ data: { _id, tag: NO_TAG, text: '' } })).then(
      () => backendError('backend_failed', `The document ${_id} was added and cannot be found`),
      asBackendError,
    );
    if (!(await find(_id, address))) throw failure;
  }

  async function read(_id: string, address: SaveAddress): Promise<CloudCopy | null> {
    return unlessEmpty(await find(_id, address));
  }

  /** Asks for the tag alone first, so that a poll does not download a copy that the device holds. */
  async function poll(_id: string, known: string | null, address: SaveAddress): Promise<SyncReply> {
    if (known !== null) {
      const { data } = await call((documents) =>
        documents
          .where({ ...MINE, _id })
          .field({ tag: true })
          .get(),
      );
      if (data[0]?.tag === known) return { state: 'same' };
    }
    return describeCloud(await read(_id, address), known);
  }

  async function write(
    { tag, text }: CloudCopy,
    expectedTag: string | null,
    address: SaveAddress,
  ): Promise<SyncReply> {
    if (text.length > maxBytes || utf8Bytes(JSON.stringify(text)) > maxBytes) {
      throw backendError('too_large', `The copy is over the cloud database's limit of ${maxBytes} bytes`);
    }
    return withDocumentId(address, async (_id) => {
      // Never undefined, which the database would drop from the condition.
      const expected = expectedTag ?? NO_TAG;
      if (expected === NO_TAG) await createEmpty(_id, address);
      const condition = { ...MINE, _id, tag: expected };
      const { stats } = await call((documents) => documents.where(condition).update({ data: { tag, text } }));
      if (stats.updated === 1) return { state: 'stored' };

      // Missing permission also updates nothing, so only a read can say that the tag has moved.
      const current = await find(_id, address);
      if (current?.tag === expected) {
        throw backendError(
          'unauthorized',
          `Players may not write their own documents in "${collection}". ${RULES_HINT}`,
        );
      }
      const isRepeat = current?.tag === tag && current.text === text;
      return isRepeat ? { state: 'stored' } : { state: 'changed', copy: unlessEmpty(current) };
    });
  }

  return withExchange<Backend>({
    player,
    onOnline: (listener) => watchNetwork(undefined, listener),
    pull: (address = DEFAULT_ADDRESS) => withDocumentId(address, (_id) => read(_id, address)),
    push: async (copy, expectedTag, address = DEFAULT_ADDRESS) =>
      (await write(copy, expectedTag, address)).state === 'stored',
    exchange: ({ known, write: copy }, address = DEFAULT_ADDRESS) =>
      copy ? write(copy, known, address) : withDocumentId(address, (_id) => poll(_id, known, address)),
  });
}

function unlessEmpty(document: CloudCopy | null): CloudCopy | null {
  return document?.tag === NO_TAG ? null : document;
}
