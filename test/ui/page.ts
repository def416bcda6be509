// What the pages of the Chromium test run.
export { browserHost } from '@savekit/browser';
export { exportCode, memoryHost, openSave } from '@savekit/core';
export { askWhichSave, openWithRescue } from '@savekit/ui';
export { isHead, island, playLevels } from './damaged';
