export * from './define/index';
export * from './log/index';
export * from './search/index';
export * from './session/index';
