import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { createTokens } from '../src/auth/tokens';
import { checkSettings, DATABASE_NAMES, type DatabaseKind } from '../src/settings';
import { startMysql } from '../test/mysql';
import { startPostgres } from '../test/postgres';
import { compileProgram, type Listening, megabytesOf } from '../test/process';
import { cpuSecondsIn, cpuSecondsOf } from './cpu';
import * as load from './load';
import { type Player, quantile, type Round, runRound, type Workload } from './load';
import { measureAtScale } from './scale';

const PLAYERS = 1000;
const WARM_UP_REQUESTS = 8000;
const TARGET_RATIO = 2;
const TARGET_MB = 200;
const SECRET = randomBytes(32).toString('hex');

const options = new Command('bench:server')
  .description('Durable syncs a second on loopback, beside a bare Hono handler that commits each whole save.')
  .addOption(new Option('--only <database>').choices(Object.keys(DATABASE_NAMES)))
  .addOption(new Option('--connections <count>').choices(['1', '8', '32', '64', '256']).default('64'))
  .addOption(new Option('--rounds <count>').choices(['1', '3', '5', '9']).default('5'))
  .addOption(
    new Option('--requests <count>', 'in each round').choices(['2000', '5000', '10000']).default('10000'),
  )
  .addOption(
    new Option('--instances <count>', 'also time uploads to this many instances on one database')
      .choices(['1', '2', '4'])
      .default('1'),
  )
  .option('--scale', 'instead, time finding and thinning among 10,000 and 1,000,000 players')
  .parse()
  .opts();
const size = { connections: Number(options.connections), requests: Number(options.requests) };

const programs = { bare: compileProgram('bench/bare.ts'), savekit: compileProgram('src/main.ts') };

interface Service {
  servers: Listening[];
  players: Player[];
}

interface Contender extends Service {
  title: string;
  workload: Workload;
  rounds: Round[];
  /** In the server, in its database, and in this program. */
  cpuSeconds: number[];
}

interface Databases {
  folder: string;
  createDatabase(): Promise<string>;
}

const urlsOf = ({ servers }: Service): string[] => servers.map(({ url }) => url);

async function start(
  name: keyof typeof programs,
  database: string,
  instances: number,
  warmUps: Workload[],
): Promise<Service> {
  const tokens = createTokens(SECRET, checkSettings({}));
  const ids = Array.from({ length: PLAYERS }, (_, index) => `guest:${index}`);
  const players = await Promise.all(ids.map(async (id) => ({ id, writes: 0, ...(await tokens.issue(id)) })));
  const env = { DATABASE_URL: database, SAVEKIT_SECRET: SECRET, SAVEKIT_REQUESTS_PER_MINUTE: '1000000' };
  const servers = await Promise.all(Array.from({ length: instances }, () => programs[name].listen(env)));
  const service = { servers, players };
  for (const workload of warmUps)
    await runRound(urlsOf(service), players, workload, { connections: 64, requests: WARM_UP_REQUESTS });
  return service;
}

function summarize({ servers, rounds, cpuSeconds }: Contender, bare: Contender) {
  const latencies = rounds.flatMap((round) => round.latenciesMs);
  const ratios = rounds.map((round, index) => round.perSecond / (bare.rounds[index] as Round).perSecond);
  const [least, median, most] = [0, 0.5, 1].map((share) => quantile(ratios, share).toFixed(2));
  return {
    'a second': Math.round(
      quantile(
        rounds.map((round) => round.perSecond),
        0.5,
      ),
    ),
    'times bare': `${median} (${least} to ${most})`,
    'p50 ms': Number(quantile(latencies, 0.5).toFixed(1)),
    'p99 ms': Number(quantile(latencies, 0.99).toFixed(1)),
    'CPU µs: server, database, load': cpuSeconds
      .map((seconds) => Math.round((seconds * 1e6) / latencies.length))
      .join(', '),
    'peak MB': Math.max(...servers.map(({ pid }) => megabytesOf(pid, 'peak'))),
  };
}

async function compare({ createDatabase, folder }: Databases): Promise<void> {
  const instances = Number(options.instances);
  const bare = await start('bare', await createDatabase(), 1, [load.wholeSaves]);
  const current = await start('savekit', await createDatabase(), 1, [load.uploads, load.uploads]);
  const older = await start('savekit', await createDatabase(), 1, [load.wholeSaves]);
  const enter = (title: string, service: Service, workload: Workload): Contender => ({
    ...service,
    title,
    workload,
    rounds: [],
    cpuSeconds: [0, 0, 0],
  });
  const baseline = enter('bare handler, whole saves', bare, load.wholeSaves);
  const contenders = [
    baseline,
    enter('savekit, uploads', current, load.uploads),
    enter('savekit, whole saves', older, load.wholeSaves),
    enter('savekit, downloads', current, load.downloads),
    enter('savekit, idle polls', current, load.polls),
  ];
  if (instances > 1) {
    const warmUps = Array.from({ length: 2 * instances }, () => load.uploads);
    const several = await start('savekit', await createDatabase(), instances, warmUps);
    contenders.push(enter(`savekit, uploads, ${instances} instances`, several, load.uploads));
  }
  // Turn about, and in alternating order, so that a busy spell on the machine falls on all.
  for (let round = 0; round < Number(options.rounds); round++) {
    for (const contender of round % 2 ? [...contenders].reverse() : contenders) {
      const readCpu = (): number[] => [
        cpuSecondsOf(contender.servers.map(({ pid }) => pid)),
        cpuSecondsIn(folder),
        cpuSecondsOf([process.pid]),
      ];
      const before = readCpu();
      contender.rounds.push(await runRound(urlsOf(contender), contender.players, contender.workload, size));
      contender.cpuSeconds = readCpu().map(
        (after, part) => Number(contender.cpuSeconds[part]) + after - Number(before[part]),
      );
    }
  }
  console.table(
    Object.fromEntries(contenders.map((contender) => [contender.title, summarize(contender, baseline)])),
  );
  await Promise.all(
    [...new Set(contenders.flatMap(({ servers }) => servers))].map((server) => server.stop('SIGTERM')),
  );
}

async function compareSizes({ createDatabase }: Databases): Promise<void> {
  const rows: Record<string, object> = {};
  for (const players of [10_000, 1_000_000])
    rows[`${players} players`] = await measureAtScale(await createDatabase(), players);
  console.table(rows);
}

async function startSqlite() {
  const folder = mkdtempSync(join(tmpdir(), 'savekit-bench-'));
  let files = 0;
  return {
    folder,
    createDatabase: async () => join(folder, `${++files}.sqlite`),
    remove: async () => rmSync(folder, { recursive: true }),
  };
}

const STARTERS = { sqlite: startSqlite, postgres: startPostgres, mysql: startMysql };

console.log(
  `Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}, load ${loadavg()[0]}`,
);
if (!options.scale) {
  console.log(
    `${options.rounds} rounds of ${size.requests} requests, by ${PLAYERS} players on ${size.connections} connections`,
  );
  console.log(
    `A whole save is ${load.BODY_BYTES} bytes. An upload is a patch of ${load.PATCH_BYTES}, or one time in ${load.SYNCS_A_BASE} a whole save.`,
  );
  console.log(
    `Target: uploads at ${TARGET_RATIO} times bare, in under ${TARGET_MB} MB. A database's own memory is not counted.`,
  );
}
try {
  for (const kind of (options.only ? [options.only] : Object.keys(STARTERS)) as DatabaseKind[]) {
    console.log(`\n${DATABASE_NAMES[kind]}`);
    const databases = await STARTERS[kind]();
    await (options.scale ? compareSizes : compare)(databases).finally(databases.remove);
  }
} finally {
  for (const program of Object.values(programs)) program.dispose();
}
