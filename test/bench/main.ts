import { cpus } from 'node:os';
import { markdownTable } from 'markdown-table';
import { chart } from './chart';
import { ENGINE_LABELS, type Engine, type EngineName, startEngine } from './engines';
import { readOptions, SECTIONS, USAGE } from './options';
import { writeChart, writeSection } from './publish';
import type { ChartPanel, Run } from './sections/section';
import { targetRows, type Verdict } from './targets';

const started = new Map<EngineName, Engine>();

async function main(): Promise<void> {
  const options = readOptions(process.argv.slice(2));
  if (options.help) return console.log(USAGE);
  const { saves, contenders, rounds, turnMs, fullDefaults } = options;
  const verdicts: Verdict[] = [];
  const panels: ChartPanel[] = [];

  const run: Run = {
    saves,
    async engines(...wanted) {
      const names = wanted.filter((name) => options.engines.includes(name));
      for (const name of names) started.set(name, started.get(name) ?? (await startEngine(name)));
      return names.map((name) => [name, started.get(name) as Engine]);
    },
    job: ({ json }, wanted = contenders) => ({
      json,
      rounds,
      turnMs,
      fullDefaults,
      contenders: wanted.filter((name) => contenders.includes(name)),
    }),
    table(title, rows) {
      console.log(`### ${title}\n\n${markdownTable(rows)}\n`);
    },
    judge: (...judged) => verdicts.push(...judged.flat()),
    chart: (panel) => panels.push(panel),
  };

  const machine = `${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.versions.node}. Medians of ${rounds} rounds.`;
  console.log(`${machine}\n`);
  for (const name of options.sections) await SECTIONS[name](run);

  const targets = markdownTable(targetRows(verdicts));
  if (verdicts.length) console.log(`### Targets\n\n${targets}`);
  if (!options.write) return;
  if (process.exitCode) throw new Error('the docs were not written, because a save was left out');
  writeSection('targets', `${machine}\n\n${targets}`);
  const charted = panels.filter(
    ({ title, bars }) => title !== ENGINE_LABELS.node && bars.every(([, value]) => value > 0),
  );
  if (charted.length) writeChart(chart(charted));
}

try {
  await main();
} catch (error) {
  console.error(`bench: ${(error as Error).message}`);
  process.exitCode = 1;
} finally {
  for (const engine of started.values()) await engine.close();
}
