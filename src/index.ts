export * from './define/index';
export { connect, type Seat, type SeatSnapshot } from './host/connect';
export * from './log/index';
export * from './search/index';
export * from './session/index';
