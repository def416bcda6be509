export * from '@savekit/wechat';
export * from './shared';
