import { expect, it } from 'vitest';
import { generate } from '../bench/saves';
import { newProject, ROOT } from '../packaging/project';

// Speeds are not asserted: this only shows that every contender still runs, and stores, in every engine.
it("measures a user's folder of saves in each engine", async () => {
  const indented = JSON.stringify(JSON.parse(generate('idle', 12_000).json), null, 2);
  const project = newProject({ 'saves/mine.json': `\ufeff${indented.replaceAll('\n', '\r\n')}` });
  const flags = ['--rounds=1', '--turn-ms=1', '--sections=saving,patterns,stores,autosave,opening'];
  const output = await project.run('npm', '--prefix', ROOT, 'run', 'bench', '--', 'saves', ...flags);
  for (const engine of ['chromium', 'jsc', 'node']) {
    expect(output).toMatch(
      new RegExp(
        `${engine}: host calls in a tick with no change.*\\| met: ${engine === 'chromium' ? 2 : 0} \\(mine 11.9 KB`,
      ),
    );
    expect(output).toMatch(new RegExp(`${engine}: writes a save.*\\| met`));
  }
});
