export * from './core/index';
export * from './log/index';
export * from './session/index';
