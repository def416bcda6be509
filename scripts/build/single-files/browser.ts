export * from '@savekit/browser';
export * from './shared';
