import { isUtf8 } from 'node:buffer';
import type { IncomingMessage } from 'node:http';
import { Refusal } from '../refusal';
import { FREE_BYTES, type Ticket } from './admission';

/** What a body of unknown length may hold before it needs room for the largest. */
const GUESS_BYTES = 64 * 1024;

const tooLarge = (maxBytes: number): Refusal =>
  new Refusal('too_large', `The body is over the limit of ${maxBytes} bytes`);

function collect(
  request: IncomingMessage,
  maxBytes: number,
  reserved: number,
  ticket: Pick<Ticket, 'reserve'>,
): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let bytes = 0;
    let room = reserved;
    const refuse = (refusal: unknown): void => {
      request.off('data', onData).resume();
      chunks.length = 0;
      reject(refusal);
    };
    const makeRoom = async (): Promise<void> => {
      request.pause();
      room = bytes > GUESS_BYTES ? maxBytes : GUESS_BYTES;
      await ticket.reserve(room);
      request.resume();
    };
    function onData(chunk: Buffer): void {
      bytes += chunk.length;
      chunks.push(chunk);
      if (bytes > maxBytes) refuse(tooLarge(maxBytes));
      else if (bytes > room) makeRoom().catch(refuse);
    }
    const onClose = (): void => {
      if (!request.readableEnded) refuse(new Refusal('bad_request', 'The body was cut short'));
    };
    if (request.destroyed) return onClose();
    request.on('data', onData).on('close', onClose);
    request.on('end', () =>
      resolve(chunks.length === 1 ? (chunks.pop() as Buffer) : Buffer.concat(chunks.splice(0))),
    );
  });
}

/** Reads nothing until there is room for it. */
export async function readBody(
  request: IncomingMessage,
  maxBytes: number,
  ticket: Pick<Ticket, 'reserve'>,
): Promise<Buffer> {
  const { 'content-length': declared = 0, 'transfer-encoding': chunked } = request.headers;
  const reserved = chunked ? FREE_BYTES : Number(declared);
  if (Number(declared) > maxBytes) throw tooLarge(maxBytes);
  await ticket.reserve(reserved);
  const body = await collect(request, maxBytes, reserved, ticket);
  if (!isUtf8(body)) throw new Refusal('bad_request', 'The body is not UTF-8 text');
  return body;
}
