export { Route as Guide, type HintReason } from './route';
