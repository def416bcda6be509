// Prints what the built packages add to a game, and fails above a ceiling.
import { BUDGETS, COCOS_EXTRA_BYTES, gameBundle, gzippedBytes, HOSTS } from './bundle-size';

for (const { name, imports, target, ceiling: usualCeiling } of BUDGETS) {
  for (const host of HOSTS) {
    const ceiling = usualCeiling + (host === 'cocos' ? COCOS_EXTRA_BYTES : 0);
    const bytes = gzippedBytes(gameBundle(imports, host, 'built'));
    const againstTarget = `target of ${target} ${bytes > target ? 'missed' : 'met'}`;
    const againstCeiling = `${bytes > ceiling ? 'OVER' : 'within'} the ceiling of ${ceiling}`;
    console.log(`${name} + ${host}Host: ${bytes} bytes gzipped; ${againstTarget}; ${againstCeiling}`);
    if (bytes > ceiling) process.exitCode = 1;
  }
}
