export * from '@savekit/douyin';
export * from './shared';
