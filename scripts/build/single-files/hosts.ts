export * from '@savekit/hosts';
export * from './shared';
