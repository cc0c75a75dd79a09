export { replaces } from './engine';
