import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import type { ResultSetHeader } from 'mysql2';
import { databaseKind } from '../src/settings';

// The baseline: no token, no limits, no history, and one prepared, durable statement a write.
const TABLE = 'create table if not exists saves (player varchar(64) primary key, tag text, body text)';
const WRITE = `insert into saves values ($1, $2, $3)
  on conflict (player) do update set tag = excluded.tag, body = excluded.body where saves.tag = $4`;

type Values = [player: string, tag: string, body: string, expected: string];
type Writer = (values: Values) => number | Promise<number | null>;

const WRITERS = {
  async postgres(location: string): Promise<Writer> {
    const pool = new (await import('pg')).default.Pool({ connectionString: location });
    await pool.query(TABLE);
    return async (values) => (await pool.query({ name: 'write', text: WRITE, values })).rowCount;
  },
  async mysql(location: string): Promise<Writer> {
    const pool = (await import('mysql2/promise')).createPool(location);
    await pool.query(TABLE);
    const update = 'update saves set tag = ?, body = ? where player = ? and tag = ?';
    return async ([player, tag, body, expected]) => {
      const [result] = expected
        ? await pool.execute<ResultSetHeader>(update, [tag, body, player, expected])
        : await pool.execute<ResultSetHeader>('insert ignore into saves values (?, ?, ?)', [
            player,
            tag,
            body,
          ]);
      return result.affectedRows;
    };
  },
  async sqlite(location: string): Promise<Writer> {
    const file = (await import('../src/store/sqlite')).openSqliteFile(location);
    file.exec(TABLE);
    const statement = file.prepare(WRITE.replaceAll('$', '?'));
    return (values) => statement.run(values).changes;
  },
};

const location = process.env.DATABASE_URL as string;
const write = await WRITERS[databaseKind(location)](location);
const app = new Hono().put('/v1/save', async (context) => {
  const { player = '', tag = '', expected = '' } = context.req.query();
  const stored = (await write([player, tag, await context.req.text(), expected])) === 1;
  return context.json({ stored }, stored ? 200 : 409);
});
serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) => {
  console.log(`listening on http://127.0.0.1:${port}`);
});
