export { type Outcome, outcomes } from './outcomes';
