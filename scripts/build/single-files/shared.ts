// What every single file holds beside its adapter.
export * from '@savekit/cloud';
export * from '@savekit/core';
export { checkDevice } from '@savekit/testing';
export * from '@savekit/ui';
