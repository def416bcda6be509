// The measures that are bundled and run inside each engine.
import './platform';

export { autosave } from './autosave';
export { growth, memory } from './memory';
export { opening } from './opening';
export { saving } from './saving';
export { storeTicks } from './store-ticks';
export { syncing } from './syncing';
