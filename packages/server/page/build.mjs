import { writePage } from './bundle.mjs';

await writePage('dist/page');
